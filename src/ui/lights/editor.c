#include "ui/lights/editor.h"

#include "base/memory.h"

#include <stdlib.h>

void editor_follow(App *app)
{
    const Rules *rules = &app_puzzle(app)->rules;
    Editor *editor = &app->editor;
    if (!app->view->editing)
        *editor = (Editor){0};
    editor->pen = MIN(editor->pen, rules_states(rules) - 2);
    editor->picked &= editor->button.x < rules->width && editor->button.y < rules->height;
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

void editor_wired_lamps(const App *app, Board *lamps)
{
    const Wire *wire = rules_wire(&app_puzzle(app)->rules, app->editor.button);
    for (size_t i = 0; wire && i < wire->count; i++)
        board_set(lamps, wire->links[i].lamp, 1);
}

/* ---- Each tool draws on a layer: a board with a digit for each cell. ---- */

static Board read_layer(const App *app, Tool tool)
{
    const Puzzle *puzzle = app_puzzle(app);
    Board layer = tool == TOOL_LAMPS ? board_clone(&puzzle->lights) : rules_board(&puzzle->rules);
    if (tool == TOOL_GOAL)
        rules_target(&puzzle->rules, 0, &layer);
    else if (tool == TOOL_WIRES)
        editor_wired_lamps(app, &layer);
    for (int y = 0; y < puzzle->rules.height && tool == TOOL_HOLES; y++)
        for (int x = 0; x < puzzle->rules.width; x++)
            board_set(&layer, (Cell){x, y}, !rules_is_lamp(&puzzle->rules, (Cell){x, y}));
    return layer;
}

static void wire_to(Rules *rules, Cell button, const Board *layer)
{
    Cell *lamps = allocate(rules_cells(rules), sizeof *lamps);
    size_t count = 0;
    for (int y = 0; y < rules->height; y++)
        for (int x = 0; x < rules->width; x++)
            if (board_get(layer, (Cell){x, y}))
                lamps[count++] = (Cell){x, y};
    rules_set_wire(rules, button, lamps, count);
    free(lamps);
}

/* The puzzle in play, with that layer. Frees the layer. */
static Puzzle with_layer(const App *app, Tool tool, Board *layer)
{
    Puzzle puzzle = puzzle_clone(app_puzzle(app));
    Rules *rules = &puzzle.rules;
    if (tool != TOOL_HOLES)
        rules_keep_lamps(rules, layer);
    if (tool == TOOL_LAMPS)
        board_copy(&puzzle.lights, layer);
    else if (tool == TOOL_GOAL)
        rules_set_goal_board(rules, layer);
    else if (tool == TOOL_WIRES)
        wire_to(rules, app->editor.button, layer);
    for (int y = 0; y < rules->height && tool == TOOL_HOLES; y++)
        for (int x = 0; x < rules->width; x++)
            if (board_get(layer, (Cell){x, y}) == rules_is_lamp(rules, (Cell){x, y}))
                puzzle_set_hole(&puzzle, (Cell){x, y}, board_get(layer, (Cell){x, y}));
    board_free(layer);
    return puzzle;
}

void editor_touch(App *app, Cell cell, bool continued)
{
    Editor *editor = &app->editor;
    const Rules *rules = &app_puzzle(app)->rules;
    if (cell.x >= rules->width || cell.y >= rules->height)
        return;
    if (!continued)
        editor->stroked = false;
    if (editor->tool == TOOL_WIRES && !editor->picked) {
        editor->picked = true;
        editor->button = cell;
        editor->ink = 1;
        return;
    }

    Board layer = read_layer(app, editor->tool);
    const bool paints_states = editor->tool == TOOL_LAMPS || editor->tool == TOOL_GOAL;
    const int pen = paints_states ? editor->pen + 1 : 1, states = paints_states ? layer.states : 2;
    if (!continued)
        editor->ink = MAX(pen, board_get(&layer, cell) + 1) % states;
    board_set(&layer, cell, MIN(editor->ink, layer.states - 1));
    editor->stroked |= commit(app, with_layer(app, editor->tool, &layer), editor->stroked);
}

void editor_clear(App *app)
{
    const Rules *rules = &app_puzzle(app)->rules;
    if (app->editor.tool != TOOL_WIRES) {
        Board layer = rules_board(rules);
        editor_commit(app, with_layer(app, app->editor.tool, &layer));
        return;
    }
    Puzzle puzzle = puzzle_clone(app_puzzle(app));
    for (int y = 0; y < rules->height; y++)
        for (int x = 0; x < rules->width; x++)
            rules_remove_wire(&puzzle.rules, (Cell){x, y});
    app->editor.picked = false;
    editor_commit(app, puzzle);
}

void editor_invert(App *app)
{
    const Tool tool = app->editor.tool == TOOL_GOAL ? TOOL_GOAL : TOOL_LAMPS;
    Board layer = read_layer(app, tool);
    for (int y = 0; y < layer.bits.height; y++)
        for (int x = 0; x < layer.bits.width; x++)
            board_set(&layer, (Cell){x, y}, layer.states - 1 - board_get(&layer, (Cell){x, y}));
    editor_commit(app, with_layer(app, tool, &layer));
}
