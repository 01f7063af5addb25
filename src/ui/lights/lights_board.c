#include "ui/lights/lights_board.h"

#include "deal/games.h"
#include "rules/list.h"
#include "ui/board_picture.h"
#include "ui/lights/lights_marks.h"
#include "ui/lights/net_exits.h"
#include "ui/pages/game_actions.h"
#include "ui/paint/lamp.h"
#include "ui/shown_name.h"

enum { CROWDED_SIDE = 12 }; /* on a longer one, a single mark is hard to find */

typedef struct {
    Layout *layout;
    const Puzzle *puzzle;
    BoardFrame frame;
    Marks marks;
    Cell button;   /* whose reach is shown, or NO_CELL */
    Board reached; /* by it */

} Lamps;

/* Whether the cell stays bright while the rest are dimmed round a hint. That is the row and the
 * column of a single press, or a row of presses and the row of lights above it. */
static bool leads_to_hint(const Marks *marks, Cell cell)
{
    const Cell first = marks->single;
    if (!is_cell(first) || cell.y == first.y)
        return true;
    return marks->whole_row ? cell.y == first.y - 1 : cell.x == first.x;
}

/* The cursor may rest on anything, but only a button answers to the pointer. */
static unsigned flags_of_press(const Lamps *lamps, Command press)
{
    const bool can_press = !lamps->layout->app->view->won &&
                           rules_is_button(&lamps->puzzle->rules, cell_of_value(press.value));
    const unsigned flags = layout_flags(lamps->layout, press);
    return can_press ? flags : flags & IS_FOCUSED;
}

/* The digit that a button's ring stands for. Advice hides a pencil mark. */
static int ring_of(const Marks *marks, Cell button, unsigned *flags)
{
    const int advised = board_get(&marks->presses, button);
    if (advised || !marks->pencil || !board_get(marks->pencil, button))
        return advised;
    *flags |= IS_PENCILLED;
    return board_get(marks->pencil, button);
}

static Look look_of(const Lamps *lamps, Cell cell)
{
    const App *app = lamps->layout->app;
    const Rules *rules = &lamps->puzzle->rules;
    const bool is_crowded = !rules->shape && MAX(rules->width, rules->height) > CROWDED_SIDE;
    Look look = cell_look(&lamps->frame, cell, board_get(&lamps->puzzle->lights, cell));
    if (!frame_is_table(&lamps->frame)) { /* whose presses are in its rows */
        look.flags |= flags_of_press(lamps, cell_command(cell));
        look_add_presses(&look, rules, ring_of(&lamps->marks, cell, &look.flags));
    }
    if (board_get(&lamps->reached, cell))
        look.flags |= IS_REACHED;
    if (is_crowded && !leads_to_hint(&lamps->marks, cell))
        look.flags |= IS_DIMMED;
    if (look.kind != TILE_LAMP)
        return look;

    look.lamp.light = (uint8_t)animation_light(&app->animation, cell);
    look.lamp.shine = (uint8_t)animation_shine(&app->animation, cell);
    if (lamps->marks.pencil)
        look.outcome = board_get(&lamps->marks.outcome.lights, cell);
    look.lamp.weight = (uint8_t)board_get(&lamps->marks.weights, cell);
    if (lamps->frame.face && cell_equal(cell, lamps->marks.single)) /* a net has no labels */
        shown_label(rules, cell, look.text);
    if (lamps->frame.face && is_cell(lamps->button))
        look.lamp.exits = net_exits(&lamps->frame, &app->view->position->lights.shared->reach,
                                    lamps->button, cell);
    return look;
}

static void add_cells(const Lamps *lamps)
{
    const BoardFrame *frame = &lamps->frame;
    for (size_t i = 0; i < rules_place_count(frame->rules); i++) {
        const Cell cell = cell_at(frame->rules, i);
        const Look look = look_of(lamps, cell);
        put_cell(lamps->layout, frame, cell, &look,
                 frame_is_table(frame) ? NO_COMMAND : cell_command(cell));
    }
}

/* A click anywhere on it presses its button, but for the knob that goes backwards. */
static void add_row(const Lamps *lamps, int row)
{
    const BoardFrame *frame = &lamps->frame;
    const Cell button = list_button(frame->rules, row);
    const Command forward = cell_command(button),
                  backward = {&cell_action, (int)press_move(button, true)};
    unsigned flags = flags_of_press(lamps, forward);
    const int ring = ring_of(&lamps->marks, button, &flags);
    put_row(lamps->layout, frame, row, ring, flags, flags_of_press(lamps, backward));
    for (int lamp = 0; lamp < frame->rules->shape->lamp_count; lamp++)
        put_dot(lamps->layout, frame, row, lamp, 0);

    Rect rest = frame_row(frame, row);
    if (frame->table.knobs > 1) {
        const Rect knob = frame_knob(frame, row, 0);
        scene_add_target(lamps->layout->scene, knob, backward);
        rest.x += knob.width;
        rest.width -= knob.width;
    }
    scene_add_target(lamps->layout->scene, rest, forward);
}

Rect lights_board(Layout *layout, Rect area)
{
    const App *app = layout->app;
    const Rules *rules = &app_puzzle(app)->rules;
    const NamedGame *named = rules->cell_rules && !rules->shape ? named_game_of(rules) : NULL;
    Lamps lamps = {.layout = layout,
                   .puzzle = app_puzzle(app),
                   .frame = frame_fit(layout, area, rules, named ? named->face : 0),
                   .marks = marks_find(app),
                   .button = NO_CELL,
                   .reached = rules_board(rules)};
    const Cell pointed = pointed_cell(app), hinted = lamps.marks.single;
    if (is_on_board(rules, pointed) && !app->view->won) {
        lamps.button = pointed;
        reach_press(&app->view->position->lights.shared->reach, pointed, 1, &lamps.reached);
    }

    add_cells(&lamps);
    for (int row = 0; row < lamps.frame.table.rows; row++)
        add_row(&lamps, row);
    const bool labels_lead_to_hint = is_cell(hinted) && !rules->shape;
    put_surroundings(layout, &lamps.frame, labels_lead_to_hint ? hinted : lamps.button, hinted);
    marks_free(&lamps.marks);
    board_free(&lamps.reached);

    Rect covered = lamps.frame.rect;
    covered.width += 2 * (lamps.frame.rim - lamp_margin(lamps.frame.side));
    return covered;
}
