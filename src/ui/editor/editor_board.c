#include "ui/editor/editor_board.h"

#include "rules/list.h"
#include "ui/board_picture.h"
#include "ui/editor/editor.h"
#include "ui/editor/keypad.h"
#include "ui/lights/lights_marks.h"
#include "ui/pages/game_actions.h"

/* ---- A table's wires. The command's cell is a lamp's column and a button's row. ---- */

/* The keys run from the longest step back to the longest step on, as in −2 −1 0 +1 +2 +3. */
static int step_of_key(int key, int states)
{
    return key - (states - 1) / 2;
}

static int key_of_step(int step, int states)
{
    return ((step + (states - 1) / 2) % states + states) % states;
}

static void touch_wire(App *app, int value)
{
    const Cell at = cell_of_value(value);
    Puzzle puzzle = puzzle_clone(app_puzzle(app));
    Rules *rules = &puzzle.rules;
    const Cell button = list_button(rules, at.y), lamp = cell_at(rules, (size_t)at.x);
    const int states = rules_states(rules);
    const int key =
        keypad_choose(app, states, key_of_step(rules_step(rules, button, lamp), states));
    rules_set_step(rules, button, lamp, step_of_key(key, states));
    editor_commit(app, puzzle);
}

static const Action wire_action = {.run = touch_wire, .is_grid = true};

static void add_wire(Layout *layout, const BoardFrame *frame, int row, int lamp)
{
    const Rules *rules = frame->rules;
    const Command command = grid_command(&wire_action, (Cell){lamp, row});
    const Rect rect = frame_dot(frame, row, lamp);
    const int states = rules_states(rules);
    scene_add_target(layout->scene, rect, command);
    if (!keypad_shows(layout, command, rect, states)) {
        put_dot(layout, frame, row, lamp, layout_flags(layout, command));
        return;
    }
    const int step = rules_step(rules, list_button(rules, row), cell_at(rules, (size_t)lamp));
    for (int key = 0; key < states; key++) {
        Look look = {TILE_BUTTON, .flags = IS_HOVERED, .text = "0"};
        if (key == key_of_step(step, states))
            look.variant = BUTTON_PRIMARY;
        if (step_of_key(key, states) != 0)
            name_step(step_of_key(key, states), look.text);
        keypad_add_key(layout, rect, states, key, look);
    }
}

/* ---- Lamps ---- */

static void add_states(Layout *layout, const BoardFrame *frame, Cell cell)
{
    const Rect rect = frame_cell(frame, cell);
    const int states = rules_states(frame->rules);
    scene_add_target(layout->scene, rect, cell_command(cell));
    for (int state = 0; state < states; state++) {
        Look key = cell_look(frame, cell, state);
        key.flags = (key.flags & IS_FROM_ONE) | IS_READOUT;
        key.lamp.goal = 0;
        key.text[0] = '\0';
        keypad_add_key(layout, rect, states, state, key);
    }
}

static void add_cell(Layout *layout, const BoardFrame *frame, Cell cell, int state, int presses)
{
    const App *app = layout->app;
    const Rules *rules = frame->rules;
    const Tool tool = editor_tool(app);
    const bool sets_state = tool != TOOL_GAPS && rules_is_lamp(rules, cell);
    if (sets_state &&
        keypad_shows(layout, cell_command(cell), frame_cell(frame, cell), rules_states(rules))) {
        add_states(layout, frame, cell);
        return;
    }

    Look look = cell_look(frame, cell, state);
    look.flags |= layout_flags(layout, cell_command(cell));
    if (look.kind == TILE_HOLE)
        look.flags |= IS_OUTLINED;
    else if (tool == TOOL_GOAL)
        look.lamp.goal = (uint8_t)state;
    else
        look.lamp.light = (uint8_t)animation_light(&app->animation, cell);
    if (!frame_is_table(frame))
        look_add_presses(&look, rules, presses);
    if (!frame_is_table(frame) && !frame->is_tangle && rules_wire(rules, cell))
        look.flags |= IS_WIRED;
    const NearMiss *miss = editor_near_miss(app);
    if (miss && tool == TOOL_LAMPS && board_get(&miss->lamps, cell))
        look.lamp.weight = 1;
    put_cell(layout, frame, cell, &look, cell_command(cell));
}

static void add_caption(Layout *layout, const BoardFrame *frame, const char *text)
{
    const Rect first = frame_cell(frame, (Cell){0, 0});
    layout_name(layout, text, (Rect){frame->rect.x, first.y, frame->table.head, first.height},
                layout_quiet(layout, BODY_TEXT));
}

void editor_board(Layout *layout, const BoardFrame *frame)
{
    const App *app = layout->app;
    const Rules *rules = frame->rules;
    const Answer *answer = shown_answer(app->view);
    const bool draws_goal = editor_tool(app) == TOOL_GOAL;
    Board states = editor_layer(app, draws_goal ? TOOL_GOAL : TOOL_LAMPS);
    Board presses = rules_board(rules);
    if (answer && answer->verdict == VERDICT_SOLVED && !draws_goal)
        board_copy(&presses, &answer->grid);

    for (size_t i = 0; i < rules_place_count(rules); i++) {
        const Cell cell = cell_at(rules, i);
        add_cell(layout, frame, cell, board_get(&states, cell), board_get(&presses, cell));
    }
    for (int row = 0; row < frame->table.rows; row++) {
        put_row(layout, frame, row, board_get(&presses, list_button(rules, row)), 0, 0);
        for (int lamp = 0; lamp < rules->shape->lamp_count; lamp++)
            add_wire(layout, frame, row, lamp);
    }
    if (frame_is_table(frame) && frame->side >= layout_pixels(layout, BODY_TEXT))
        add_caption(layout, frame, draws_goal ? "Goal" : "Now");
    put_surroundings(layout, frame, rules->shape ? NO_CELL : pointed_cell(app), NO_CELL);
    board_free(&presses);
    board_free(&states);
}
