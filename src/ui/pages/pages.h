/* The pages of the window. Each lays itself out from the app's state and changes none of it. */
#ifndef UI_PAGES_PAGES_H
#define UI_PAGES_PAGES_H

#include "ui/layout.h"

extern const char *const difficulty_names[DIFFICULTY_COUNT];

void game_page(Layout *layout);

void home_page(Layout *layout);
void learn_page(Layout *layout);
void more_page(Layout *layout);

void levels_page(Layout *layout);

void challenge_page(Layout *layout);
void piece_page(Layout *layout);

void variant_page(Layout *layout);
void size_page(Layout *layout);

void stones_page(Layout *layout);
void menu_page(Layout *layout);
void solvers_page(Layout *layout);
void race_page(Layout *layout);
void help_page(Layout *layout);

#endif
