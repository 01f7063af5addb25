/* Drawing a puzzle: what the editor's tools do. Each change is a step, and so can be undone. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "ui/state.h"

typedef enum { TOOL_LAMPS, TOOL_GAPS, TOOL_GOAL, TOOL_COUNT } Tool;

/* Columns and rows, a figure's size and 0, or a list's lamps and buttons. */
typedef struct {
    int across, down, states;
} Measures;

Tool editor_tool(const App *app);
void editor_set_tool(App *app, Tool tool);

/* Before each layout of a Lights Out board. It puts away a tool that no longer applies. */
void editor_follow(App *app);

/* Closes the pages, and begins to draw on this puzzle, which it takes over. */
void editor_begin(App *app, Puzzle puzzle);

/* Takes over a changed copy of the puzzle in play. */
void editor_commit(App *app, Puzzle puzzle);

/* What the tool draws on: a digit for each cell. The caller frees it. */
Board editor_layer(const App *app, Tool tool);

/* Uses the tool on a cell. The first cell of a stroke decides what the rest become. */
void editor_touch(App *app, Cell cell, bool continued);

/* Takes away all that was drawn: lights, gaps, wires and the goal. */
void editor_start_over(App *app);
void editor_invert(App *app);

Measures measures_of(const Rules *rules);

/* Measures can be tried one after another, and what a small one cut off comes back. */
void editor_resize(App *app, Measures measures);

/* What would give the drawing a solution. NULL unless it has none, and that has been worked out. */
const NearMiss *editor_near_miss(const App *app);

/* Takes away every wire. A list keeps its buttons. */
void remove_wires(Rules *rules);

/* Chooses a tool, or with the same value again puts it away. */
extern const Action tool_action;

#endif
