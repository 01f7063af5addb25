/* What the actions on the game itself do. Each has the signature that the table of actions wants.
 */
#ifndef UI_PAGES_GAME_ACTIONS_H
#define UI_PAGES_GAME_ACTIONS_H

#include "ui/state.h"

/* The value is as from cell_move; for a stone, x is its column and y its row. */
void perform_cell(App *app, int value);

void perform_solve(App *app, int value);
void perform_hint(App *app, int value);
void perform_best_move(App *app, int value);
void perform_play_out(App *app, int value);
void perform_take(App *app, int value);
void perform_undo(App *app, int value);
void perform_redo(App *app, int value);
void perform_new(App *app, int value);
void perform_next(App *app, int value);
void perform_restart(App *app, int value);
void perform_retry(App *app, int value);
void perform_edit(App *app, int value);
void perform_clear(App *app, int value);
void perform_invert(App *app, int value);
void perform_copy(App *app, int value);
void perform_paste(App *app, int value);
void perform_back(App *app, int value);
void perform_quit(App *app, int value);

bool can_solve(const App *app);
bool can_hint(const App *app);
bool can_play_out(const App *app);
bool can_take(const App *app);
bool can_undo(const App *app);
bool can_redo(const App *app);
bool can_retry(const App *app);

#endif
