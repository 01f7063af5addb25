#include "ui/lights/lights_board.h"

#include "deal/games.h"
#include "ui/board_frame.h"
#include "ui/lights/editor.h"
#include "ui/lights/lights_marks.h"
#include "ui/pages/game_page.h"
#include "ui/paint/lamp.h"

#include <stdlib.h>

enum { CROWDED_SIDE = 12 }; /* on a longer one, a single mark is hard to find */

static const Cell STEPS[SIDE_COUNT] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

typedef struct {
    Layout *layout;
    const Puzzle *puzzle;
    BoardFrame frame;
    Marks marks;
    Cell button;   /* whose reach is shown, or (-1, -1) */
    Board reached; /* by it */
    bool live;     /* the lamps answer to the pointer */
} Lamps;

static bool is_lamp(const Rules *rules, Cell cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < rules->width && cell.y < rules->height &&
           rules_is_lamp(rules, cell);
}

static Cell step_from(Cell cell, Side side)
{
    return (Cell){cell.x + STEPS[side].x, cell.y + STEPS[side].y};
}

static int distance(Cell a, Cell b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* Whether the cell, at the edge of a face, is wired to a lamp far off that is beside `other`. */
static bool leads_beside(const Rules *rules, Cell cell, Side side, Cell other)
{
    const bool at_edge = is_lamp(rules, cell) && !is_lamp(rules, step_from(cell, side));
    const Wire *wire = at_edge ? rules_wire(rules, cell) : NULL;
    for (size_t i = 0; wire && i < wire->count; i++)
        if (distance(wire->links[i].lamp, cell) > 1 && distance(wire->links[i].lamp, other) == 1)
            return true;
    return false;
}

/* The open sides of a cell that are joined to the far lamp. A corner has two, and the right one is
 * that along which its neighbour leads to the far lamp's neighbour. */
static uint8_t sides_towards(const Rules *rules, Cell cell, Cell far)
{
    unsigned sides = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Side along = side < SIDE_TOP ? SIDE_TOP : SIDE_LEFT;
        if (!is_lamp(rules, step_from(cell, side)) &&
            (leads_beside(rules, step_from(cell, along), side, far) ||
             leads_beside(rules, step_from(cell, along + 1), side, far)))
            sides |= 1U << side;
    }
    return (uint8_t)sides;
}

/* On an unfolded solid, the way out of the pressed lamp and the way into each far one. */
static uint8_t exits_of(const Lamps *lamps, Cell cell)
{
    const Rules *rules = &lamps->puzzle->rules;
    const Wire *wire =
        lamps->frame.shape.face && lamps->button.x >= 0 ? rules_wire(rules, lamps->button) : NULL;
    uint8_t sides = 0;
    for (size_t i = 0; wire && i < wire->count; i++) {
        const Cell far = wire->links[i].lamp;
        if (distance(far, lamps->button) > 1 && cell_equal(cell, far))
            sides |= sides_towards(rules, far, lamps->button);
        else if (distance(far, lamps->button) > 1 && cell_equal(cell, lamps->button))
            sides |= sides_towards(rules, cell, far);
    }
    return sides;
}

/* Whether the cell stays bright while the rest are dimmed round a hint. That is the row and the
 * column of a single press, or a row of presses and the row of lights above it. */
static bool leads_to_hint(const Marks *marks, Cell cell)
{
    const Cell first = marks->single;
    return first.x < 0 || cell.y == first.y ||
           (marks->whole_row ? cell.y == first.y - 1 : cell.x == first.x);
}

static unsigned flags_of(const Lamps *lamps, Cell cell)
{
    const App *app = lamps->layout->app;
    const Rules *rules = &lamps->puzzle->rules;
    const bool editing = app->view->editing, button = rules_is_button(rules, cell);
    unsigned flags = layout_flags(lamps->layout, cell_command(cell));
    if (!editing && !(lamps->live && button))
        flags &= IS_FOCUSED;
    if (board_get(&lamps->reached, cell))
        flags |= IS_REACHED;
    if (!rules_is_lamp(rules, cell))
        flags |= (button ? IS_BUTTON : 0) | (editing ? IS_OUTLINED : 0);
    if (editing && app->editor.tool == TOOL_WIRES && rules_wire(rules, cell))
        flags |= IS_WIRED;
    if (editing && app->editor.picked && cell_equal(cell, app->editor.button))
        flags |= IS_CHOSEN;
    if (MAX(rules->width, rules->height) > CROWDED_SIDE && !leads_to_hint(&lamps->marks, cell))
        flags |= IS_DIMMED;
    return flags;
}

static Look look_of(const Lamps *lamps, Cell cell)
{
    const App *app = lamps->layout->app;
    const Rules *rules = &lamps->puzzle->rules;
    const int goal = MAX(rules_goal_at(rules, cell), 0), pitch = lamps->frame.pitch;
    const bool draws_goal = app->view->editing && app->editor.tool == TOOL_GOAL;
    Look look = {TILE_HOLE, pitch, pitch, flags_of(lamps, cell),
                 .lamp.presses = (uint8_t)board_get(&lamps->marks.presses, cell)};
    if (!rules_is_lamp(rules, cell))
        return look;

    look.kind = TILE_LAMP;
    look.lamp.states = (uint8_t)rules_states(rules);
    if (draws_goal) {
        look.lamp.state = (uint8_t)goal;
        look.lamp.light = goal ? FADE_STEPS : 0;
    } else {
        look.lamp.state = (uint8_t)board_get(&lamps->puzzle->lights, cell);
        look.lamp.light = (uint8_t)animation_light(&app->animation, cell);
    }
    look.lamp.shine = (uint8_t)animation_shine(&app->animation, cell);
    look.lamp.goal = (uint8_t)(rules->goal == GOAL_BOARD || draws_goal ? goal : 0);
    look.lamp.exits = exits_of(lamps, cell);
    look.lamp.weight = (uint8_t)board_get(&lamps->marks.weights, cell);
    return look;
}

/* Beyond each edge of a torus, a glimpse of the lamps at the opposite one. */
static void add_echoes(const Lamps *lamps, Cell cell, const Look *look)
{
    const BoardFrame *frame = &lamps->frame;
    const Rect at = frame_cell(frame, cell), all = frame->rect;
    const int rim = frame->rim;
    const int right = frame->shape.columns - 1, bottom = frame->shape.rows - 1;
    const bool wide = right > 0, tall = bottom > 0; /* a single row or column has no far edge */
    const bool shows[SIDE_COUNT] = {wide && cell.x == right, wide && cell.x == 0,
                                    tall && cell.y == bottom, tall && cell.y == 0};
    const Rect places[SIDE_COUNT] = {{all.x - rim, at.y, rim, at.height},
                                     {all.x + all.width, at.y, rim, at.height},
                                     {at.x, all.y - rim, at.width, rim},
                                     {at.x, all.y + all.height, at.width, rim}};
    const LampLook *lamp = &look->lamp;
    for (int side = 0; side < SIDE_COUNT && look->kind == TILE_LAMP; side++)
        if (shows[side])
            scene_add_tile(lamps->layout->scene, places[side].x, places[side].y,
                           &(Look){TILE_ECHO, places[side].width, places[side].height,
                                   look->flags & IS_REACHED, .variant = side, .scale = frame->pitch,
                                   .lamp = {lamp->state, lamp->states, lamp->light, lamp->shine}});
}

/* On a fine grid only every few are named, counting from a1 or from the cell that matters. */
static void add_labels(const Lamps *lamps, Cell named)
{
    const BoardFrame *frame = &lamps->frame;
    const int columns = frame->shape.columns, rows = frame->shape.rows;
    const int every =
        (layout_pixels(lamps->layout, columns > 26 ? 26 : 20) + frame->pitch - 1) / frame->pitch;
    const Cell anchor = lamps->marks.single.x >= 0 ? lamps->marks.single : (Cell){0, rows - 1};
    char text[CELL_NAME_SIZE];
    for (int x = anchor.x % every; x < columns; x += every) {
        column_name(x, text);
        frame_label_column(lamps->layout, frame, x, text, x == named.x);
    }
    for (int y = anchor.y % every; y < rows; y += every) {
        put_text(text, sizeof text, "%d", rows - y);
        frame_label_row(lamps->layout, frame, y, text, y == named.y);
    }
}

static void find_reach(Lamps *lamps, Cell pointed)
{
    const App *app = lamps->layout->app;
    const Editor *editor = &app->editor;
    const bool editing = app->view->editing;
    const bool shows_reach = lamps->live && (!editing || editor->tool == TOOL_WIRES);
    if (editing && editor->picked) {
        editor_wired_lamps(app, &lamps->reached);
    } else if (pointed.x >= 0 && shows_reach) {
        lamps->button = pointed;
        reach_press(&app->view->position->lights.shared->reach, pointed, 1, &lamps->reached);
    }
}

Rect lights_board(Layout *layout, Rect area)
{
    const App *app = layout->app;
    const Rules *rules = &app_puzzle(app)->rules;
    const NamedGame *named = rules->cell_rules && !app->view->editing ? named_game_of(rules) : NULL;
    const BoardShape shape = {rules->width, rules->height, named ? named->face : 0, rules->torus};
    Lamps lamps = {.layout = layout,
                   .puzzle = app_puzzle(app),
                   .frame = frame_fit(layout, area, shape),
                   .marks = marks_find(app),
                   .button = {-1, -1},
                   .reached = rules_board(rules),
                   .live = app->view->editing || !app->view->won};
    Cell pointed = pointed_cell(app);
    if (pointed.x >= rules->width || pointed.y >= rules->height)
        pointed = (Cell){-1, -1};
    find_reach(&lamps, pointed);

    for (int y = 0; y < rules->height; y++) {
        for (int x = 0; x < rules->width; x++) {
            const Look look = look_of(&lamps, (Cell){x, y});
            const Rect rect = frame_cell(&lamps.frame, (Cell){x, y});
            scene_add_tile(layout->scene, rect.x, rect.y, &look);
            scene_add_target(layout->scene, frame_target(&lamps.frame, (Cell){x, y}),
                             cell_command((Cell){x, y}));
            if (rules->torus)
                add_echoes(&lamps, (Cell){x, y}, &look);
        }
    }
    add_labels(&lamps, lamps.marks.single.x >= 0 ? lamps.marks.single : pointed);
    marks_free(&lamps.marks);
    board_free(&lamps.reached);

    Rect covered = lamps.frame.rect;
    covered.width += 2 * (lamps.frame.rim - lamp_margin(lamps.frame.pitch));
    return covered;
}
