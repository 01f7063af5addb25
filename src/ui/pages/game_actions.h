/* What a player can do in every game. Those that differ between games ask its View. */
#ifndef UI_PAGES_GAME_ACTIONS_H
#define UI_PAGES_GAME_ACTIONS_H

#include "ui/pages/game_view.h"

extern const Action cell_action; /* for a stone, x is its column and y its row */
extern const Action solve_action, hint_action, best_move_action, play_out_action, take_action;
extern const Action undo_action, redo_action, new_action, next_action, restart_action;
extern const Action edit_action, clear_action, invert_action, copy_action, paste_action;
extern const Action pencil_action, quit_action;

static inline Command cell_command(Cell cell)
{
    return grid_command(&cell_action, cell);
}

static inline Cell pointed_cell(const App *app)
{
    return app_pointed_cell(app, &cell_action);
}

/* Closes the pages that cover the game, and plays a level, a lesson or the like. */
void play_origin(App *app, Origin origin);

#endif
