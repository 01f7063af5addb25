/* What the actions on the game itself do. Each has the signature that the table of actions wants.
 */
#ifndef UI_PERFORM_H
#define UI_PERFORM_H

#include "ui/app.h"

/* The value is y * MAX_WINDOW_SIDE + x, or for a stone its row and column likewise. */
void perform_cell(App *app, int value);

static inline Command cell_command(int x, int y)
{
    return (Command){ACTION_CELL, y * MAX_WINDOW_SIDE + x};
}

static inline Cell cell_of(int value)
{
    return (Cell){value % MAX_WINDOW_SIDE, value / MAX_WINDOW_SIDE};
}

void perform_solve(App *app, int value);
void perform_hint(App *app, int value);
void perform_take(App *app, int value);
void perform_undo(App *app, int value);
void perform_redo(App *app, int value);
void perform_new(App *app, int value);
void perform_restart(App *app, int value);
void perform_edit(App *app, int value);
void perform_clear(App *app, int value);
void perform_fill(App *app, int value);
void perform_copy(App *app, int value);
void perform_paste(App *app, int value);
void perform_back(App *app, int value);
void perform_quit(App *app, int value);

bool can_advise(const App *app);
bool can_take(const App *app);
bool can_undo(const App *app);
bool can_redo(const App *app);

#endif
