/* Choosing a piece, a size, the edges and the states: for a new game, or in the editor. */
#ifndef UI_PAGES_VARIANT_CHOICE_H
#define UI_PAGES_VARIANT_CHOICE_H

#include "ui/state.h"

/* The rules that these choices change. */
const Rules *chosen_rules(const App *app);

void choose_piece(App *app, int index);
void choose_no_self(App *app, int no_self);
void choose_torus(App *app, int value);

/* The value is the bottom right cell, as from cell_move. */
void choose_size(App *app, int value);
void choose_width(App *app, int change);
void choose_height(App *app, int change);
void choose_states(App *app, int states);

void choose_start(App *app, int start);
void play_variant(App *app, int value);

#endif
