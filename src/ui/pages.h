/* The pages of the window. Each lays itself out from the app's state and changes none of it. */
#ifndef UI_PAGES_H
#define UI_PAGES_H

#include "ui/layout.h"

void game_page(Layout *layout);
void chooser_page(Layout *layout);
void levels_page(Layout *layout);
void menu_page(Layout *layout);
void solvers_page(Layout *layout);
void help_page(Layout *layout);

#endif
