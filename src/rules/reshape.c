/* Gives rules another size, shape or number of states, and carries their cell rules over. */
#include "rules/rules.h"

#include "base/memory.h"

#include <stdlib.h>

/* Finds the cell of `to` that takes the place of one of `from`. */
static bool carry_cell(const Rules *from, Cell cell, const Rules *to, Cell *carried)
{
    if (from->shape == to->shape) {
        *carried = cell;
        return cell.x < to->width && cell.y < to->height;
    }
    char name[CELL_NAME_SIZE];
    cell_name(from, cell, name);
    return cell_parse(to, name, carried);
}

Board rules_carry_board(const Rules *from, const Board *board, const Rules *to)
{
    if (from->shape == to->shape)
        return board_reshaped(board, to->width, to->height, rules_states(to));
    Board result = rules_board(to);
    for (Cell cell = {0, 0}, carried; board_has(board, cell); board_step(board, &cell))
        if (carry_cell(from, cell, to, &carried) && rules_is_lamp(to, carried))
            board_set(&result, carried, MIN(board_get(board, cell), result.states - 1));
    return result;
}

static void carry_holes(const Rules *from, Rules *to)
{
    for (size_t i = rules_place_count(to); i < rules_cells(to); i++)
        rules_set_hole(to, cell_at(to, i), true);
    for (size_t i = 0; rules_hole_count(from) > 0 && i < rules_place_count(from); i++) {
        Cell cell = cell_at(from, i);
        if (!rules_is_lamp(from, cell) && carry_cell(from, cell, to, &cell))
            rules_set_hole(to, cell, true);
    }
}

static void carry_wires(const Rules *from, Rules *to)
{
    for (size_t i = 0; rules_wire_count(from) > 0 && i < rules_cells(from); i++) {
        const Wire *wire = rules_wire(from, cell_at(from, i));
        Cell button;
        if (!wire || !carry_cell(from, cell_at(from, i), to, &button))
            continue;
        Link *links = allocate(wire->count + wire->dormant, sizeof *links);
        size_t count = 0;
        for (const Link *link = wire->links; link < wire->links + wire->count + wire->dormant;
             link++)
            if (carry_cell(from, link->lamp, to, &links[count].lamp))
                links[count++].step = link->step;
        rules_set_links(to, button, links, count);
        free(links);
    }
}

/* Moves the rules to the size, shape and states of `frame`, with cell rules of their own. */
static void reshape(Rules *rules, Rules frame)
{
    frame.goal = rules->goal == GOAL_BOARD ? GOAL_OFF : MIN(rules->goal, rules_states(&frame) - 1);
    frame.cell_rules = NULL;
    shape_share(frame.shape);
    carry_holes(rules, &frame);
    carry_wires(rules, &frame);
    if (rules->goal == GOAL_BOARD) {
        Board goal = rules_carry_board(rules, rules_goal_board(rules), &frame);
        rules_set_goal_board(&frame, &goal);
        board_free(&goal);
    }
    rules_free(rules);
    *rules = frame;
}

void rules_set_shape(Rules *rules, Shape *shape)
{
    enum { HIDDEN_WIDTH = 64 }; /* fixed, so that a lamp keeps its cell when more are added */
    Rules frame = *rules;
    frame.shape = shape;
    frame.piece = WAZIR;
    frame.torus = false;
    frame.width = MIN(shape->names.count, HIDDEN_WIDTH);
    frame.height = (shape->names.count + HIDDEN_WIDTH - 1) / HIDDEN_WIDTH;
    reshape(rules, frame);
    shape_release(shape);
}

void rules_set_size(Rules *rules, int width, int height)
{
    Rules frame = *rules;
    frame.shape = NULL;
    frame.width = width;
    frame.height = height;
    reshape(rules, frame);
}

void rules_set_states(Rules *rules, int states)
{
    Rules frame = *rules;
    frame.extra_states = states - 2;
    reshape(rules, frame);
}
