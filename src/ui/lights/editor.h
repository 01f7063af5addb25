/* Drawing a puzzle: what the editor's tools do. Each change is a step, and so can be undone. */
#ifndef UI_LIGHTS_EDITOR_H
#define UI_LIGHTS_EDITOR_H

#include "ui/state.h"

/* Keeps the pen and the picked button valid, whatever has happened to the board. */
void editor_follow(App *app);

/* Takes over a changed copy of the puzzle in play. */
void editor_commit(App *app, Puzzle puzzle);

/* Uses the tool on a cell. The first cell of a stroke decides whether it draws or erases. */
void editor_touch(App *app, Cell cell, bool continued);

/* Both act on what the tool draws. */
void editor_clear(App *app);
void editor_invert(App *app);

/* Marks what the picked button reaches. Until it has a wire, that is itself. */
void editor_wired_lamps(const App *app, Board *lamps);

#endif
