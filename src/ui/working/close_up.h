/* Three large cards above the deck that spell out the step at hand, such as one plus another. */
#ifndef UI_WORKING_CLOSE_UP_H
#define UI_WORKING_CLOSE_UP_H

#include "ui/working/card_face.h"
#include "ui/working/walkthrough.h"

/* They go side by side, or one under another in an area that is higher than wide. A squarish area
 * gets only one. `pointed` is a card, or -1. Fits `shape` to them, and returns the place of the
 * first. */
Rect close_up_draw(Layout *layout, Rect area, const Walkthrough *walk, const MovingRows *rows,
                   int pointed, CardShape *shape);

#endif
