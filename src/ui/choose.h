/* What the actions of the other pages do: opening them, and the choices made there. */
#ifndef UI_CHOOSE_H
#define UI_CHOOSE_H

#include "ui/app.h"

enum { TAB_LIGHTS, TAB_STONES, SOLVERS_ON_A_PAGE = 6 };

void open_chooser(App *app, int value);
void open_levels(App *app, int value);
void open_menu(App *app, int value);
void open_solvers(App *app, int value);
void open_help(App *app, int value);

void choose_tab(App *app, int tab);
void turn_page(App *app, int step);
void choose_theme(App *app, int light);
void choose_animation(App *app, int on);
void choose_solver(App *app, int index);
void choose_level(App *app, int level);

void choose_piece(App *app, int index);
void choose_width(App *app, int change);
void choose_height(App *app, int change);
void choose_torus(App *app, int value);
void choose_start(App *app, int start);
void choose_side(App *app, int side);
void choose_opponent(App *app, int opponent);
void choose_turn(App *app, int opponent_starts);
void choose_play(App *app, int value);

#endif
