#include "ui/lights/net_exits.h"

#include <stdlib.h>

static const Cell STEPS[SIDE_COUNT] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static Cell step_from(Cell cell, Side side)
{
    return (Cell){cell.x + STEPS[side].x, cell.y + STEPS[side].y};
}

static bool is_drawn_beside(const BoardFrame *frame, Cell one, Cell other)
{
    const Rect a = frame_cell(frame, one), b = frame_cell(frame, other);
    return abs(one.x - other.x) + abs(one.y - other.y) == 1 &&
           abs(a.x - b.x) + abs(a.y - b.y) < 2 * frame->side;
}

static bool has_neighbour(const BoardFrame *frame, Cell cell, Side side)
{
    const Rules *rules = frame->rules;
    const Cell next = step_from(cell, side);
    return is_on_board(rules, next) && rules_is_lamp(rules, next) &&
           is_drawn_beside(frame, cell, next);
}

static bool reaches_beside(const BoardFrame *frame, const Reach *reach, Cell button, Cell far)
{
    for (Walk walk = reach_walk(reach, button); walk_next(&walk);) {
        const bool is_far =
            !cell_equal(walk.lamp, button) && !is_drawn_beside(frame, walk.lamp, button);
        if (is_far && is_drawn_beside(frame, walk.lamp, far))
            return true;
    }
    return false;
}

/* The open sides of a cell that are joined to the far lamp. A corner has two, and the right one is
 * that along which its neighbour leads to the far lamp's neighbour. */
static uint8_t sides_towards(const BoardFrame *frame, const Reach *reach, Cell cell, Cell far)
{
    unsigned sides = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Side first = side < SIDE_TOP ? SIDE_TOP : SIDE_LEFT; /* of the two ways along it */
        for (Side along = first; along <= first + 1; along++) {
            const Cell next = step_from(cell, along);
            const bool is_open_edge = !has_neighbour(frame, cell, side) &&
                                      has_neighbour(frame, cell, along) &&
                                      !has_neighbour(frame, next, side);
            if (is_open_edge && reaches_beside(frame, reach, next, far))
                sides |= 1U << side;
        }
    }
    return (uint8_t)sides;
}

uint8_t net_exits(const BoardFrame *frame, const Reach *reach, Cell button, Cell cell)
{
    uint8_t sides = 0;
    for (Walk walk = reach_walk(reach, button); walk_next(&walk);) {
        if (cell_equal(walk.lamp, button) || is_drawn_beside(frame, walk.lamp, button))
            continue;
        if (cell_equal(cell, walk.lamp))
            sides |= sides_towards(frame, reach, cell, button);
        else if (cell_equal(cell, button))
            sides |= sides_towards(frame, reach, cell, walk.lamp);
    }
    return sides;
}
