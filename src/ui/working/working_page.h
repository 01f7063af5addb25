/* How Solve does it: a puzzle's elimination, as cards or as a matrix. */
#ifndef UI_WORKING_WORKING_PAGE_H
#define UI_WORKING_WORKING_PAGE_H

#include "ui/action.h"

/* For the puzzle whose solution or proof is on show. */
extern const Action open_working_page;

/* Opens the page with the last lesson. */
void play_card_lesson(App *app);

#endif
