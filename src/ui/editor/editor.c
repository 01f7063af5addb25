#include "ui/editor/editor.h"

#include "rules/list.h"
#include "ui/board_frame.h"
#include "ui/editor/keypad.h"
#include "ui/page.h"

#include <string.h>

/* The editor fills the game page, whose tab is the tool. */
Tool editor_tool(const App *app)
{
    return (Tool)app->pages[0].tab;
}

void editor_set_tool(App *app, Tool tool)
{
    app->pages[0].tab = (int)tool;
}

void editor_follow(App *app)
{
    const bool is_list = rules_shape(&app_puzzle(app)->rules) == SHAPE_LIST;
    if (!app->view->editing || (is_list && editor_tool(app) == TOOL_GAPS))
        editor_set_tool(app, TOOL_LAMPS);
}

static void choose_tool(App *app, int tool)
{
    page_close_all(app);
    editor_set_tool(app, editor_tool(app) == (Tool)tool ? TOOL_LAMPS : (Tool)tool);
}

const Action tool_action = {.run = choose_tool};

void editor_begin(App *app, Puzzle puzzle)
{
    page_close_all(app);
    const Puzzle *in_play = lights_puzzle_of(app->view->position);
    if (app->view->editing && in_play && puzzle_equal(in_play, &puzzle)) {
        puzzle_free(&puzzle);
    } else {
        session_begin(app->session, lights_position(puzzle, NO_ORIGIN));
        session_set_editing(app->session, true);
    }
    editor_set_tool(app, TOOL_LAMPS);
}

/* Returns false, and takes no step, if nothing has changed. */
static bool commit(App *app, Puzzle puzzle, bool amend)
{
    if (puzzle_equal(&puzzle, app_puzzle(app))) {
        puzzle_free(&puzzle);
        return false;
    }
    session_edit(app->session, lights_position(puzzle, NO_ORIGIN), amend);
    return true;
}

void editor_commit(App *app, Puzzle puzzle)
{
    commit(app, puzzle, false);
}

/* ---- The tools ---- */

Board editor_layer(const App *app, Tool tool)
{
    const Puzzle *puzzle = app_puzzle(app);
    const Rules *rules = &puzzle->rules;
    if (tool == TOOL_LAMPS)
        return board_clone(&puzzle->lights);
    Board layer = rules_board(rules);
    if (tool == TOOL_GOAL) {
        rules_target(rules, 0, &layer);
        return layer;
    }
    for (size_t i = 0; i < rules_place_count(rules); i++)
        if (!rules_is_lamp(rules, cell_at(rules, i)))
            board_set(&layer, cell_at(rules, i), 1);
    return layer;
}

static void set_gaps(Puzzle *puzzle, const Board *gaps)
{
    for (size_t i = 0; i < rules_place_count(&puzzle->rules); i++) {
        const Cell cell = cell_at(&puzzle->rules, i);
        const bool was_gap = !rules_is_lamp(&puzzle->rules, cell), is_gap = board_get(gaps, cell);
        if (is_gap != was_gap)
            puzzle_set_hole(puzzle, cell, is_gap);
    }
}

/* The puzzle in play, with that layer. Frees the layer. */
static Puzzle with_layer(const App *app, Tool tool, Board *layer)
{
    Puzzle puzzle = puzzle_clone(app_puzzle(app));
    if (tool != TOOL_GAPS)
        rules_keep_lamps(&puzzle.rules, layer);
    if (tool == TOOL_LAMPS)
        board_copy(&puzzle.lights, layer);
    else if (tool == TOOL_GOAL)
        rules_set_goal_board(&puzzle.rules, layer);
    else
        set_gaps(&puzzle, layer);
    board_free(layer);
    return puzzle;
}

void editor_touch(App *app, Cell cell, bool continued)
{
    const Tool tool = editor_tool(app);
    Stroke *stroke = &app->stroke;
    const Rules *rules = &app_puzzle(app)->rules;
    if (!is_on_board(rules, cell))
        return;
    Board layer = editor_layer(app, tool);
    if (!continued) {
        const int choices = tool == TOOL_GAPS ? 2 : layer.states;
        stroke->has_changed = false;
        stroke->ink = keypad_choose(app, choices, board_get(&layer, cell));
    }
    board_set(&layer, cell, MIN(stroke->ink, layer.states - 1));
    stroke->has_changed |= commit(app, with_layer(app, tool, &layer), stroke->has_changed);
}

void remove_wires(Rules *rules)
{
    for (size_t i = 0; i < rules_cells(rules); i++) {
        const Cell cell = cell_at(rules, i);
        if (rules_shape(rules) == SHAPE_LIST && rules_wire(rules, cell))
            rules_set_wire(rules, cell, NULL, 0);
        else
            rules_remove_wire(rules, cell);
    }
}

void editor_start_over(App *app)
{
    Puzzle puzzle = puzzle_new(&app_puzzle(app)->rules);
    Rules *rules = &puzzle.rules;
    remove_wires(rules);
    if (rules->goal == GOAL_BOARD)
        rules_set_goal(rules, GOAL_OFF);
    for (size_t i = 0; i < rules_place_count(rules); i++)
        rules_set_hole(rules, cell_at(rules, i), false);
    editor_set_tool(app, TOOL_LAMPS);
    editor_commit(app, puzzle);
}

void editor_invert(App *app)
{
    const Tool tool = editor_tool(app) == TOOL_GOAL ? TOOL_GOAL : TOOL_LAMPS;
    Board layer = editor_layer(app, tool);
    for (Cell cell = {0, 0}; board_has(&layer, cell); board_step(&layer, &cell))
        board_set(&layer, cell, layer.states - 1 - board_get(&layer, cell));
    editor_commit(app, with_layer(app, tool, &layer));
}

/* ---- Sizes and states ---- */

Measures measures_of(const Rules *rules)
{
    if (!rules->shape)
        return (Measures){rules->width, rules->height, rules_states(rules)};
    const int buttons = rules->shape->kind == SHAPE_LIST ? list_button_count(rules) : 0;
    return (Measures){rules->shape->size, buttons, rules_states(rules)};
}

static bool is_resizing(const Step *step)
{
    const Puzzle *before = lights_puzzle_of(&step[-1].position),
                 *after = lights_puzzle_of(&step->position);
    if (!before || !after || rules_shape(&before->rules) != rules_shape(&after->rules))
        return false;
    const Measures from = measures_of(&before->rules), to = measures_of(&after->rules);
    return memcmp(&from, &to, sizeof from) != 0;
}

void editor_resize(App *app, Measures measures)
{
    const Round *round = app->view->round;
    const Step *original = &round->steps[round->done - 1];
    while (original > round->steps && is_resizing(original))
        original--;

    Puzzle puzzle = puzzle_clone(lights_puzzle_of(&original->position));
    const ShapeKind kind = rules_shape(&puzzle.rules);
    if (kind == SHAPE_GRID)
        puzzle_set_size(&puzzle, measures.across, measures.down);
    else if (kind == SHAPE_LIST)
        puzzle_size_list(&puzzle, measures.across, measures.down);
    else if (shape_is_figure(kind))
        puzzle_set_shape(&puzzle, shape_new(kind, measures.across));
    puzzle_set_states(&puzzle, measures.states);
    editor_commit(app, puzzle);
}

const NearMiss *editor_near_miss(const App *app)
{
    return diagnosis_result(&app->view->current.lights.diagnosis);
}
