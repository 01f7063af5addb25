/* The two ways to show where a walkthrough stands. In both, each card is a target for the action,
 * whose value is the card's number. */
#ifndef UI_WORKING_DECK_VIEWS_H
#define UI_WORKING_DECK_VIEWS_H

#include "ui/layout.h"
#include "ui/working/walkthrough.h"

void cards_view(Layout *layout, Rect area, const Walkthrough *walk, const MovingRows *rows,
                const Action *action);
void matrix_view(Layout *layout, Rect area, const Walkthrough *walk, const MovingRows *rows,
                 const Action *action);

#endif
