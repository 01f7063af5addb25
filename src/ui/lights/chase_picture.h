/* The classic board's chase table: each bottom row, and beside it the presses that it calls for. */
#ifndef UI_LIGHTS_CHASE_PICTURE_H
#define UI_LIGHTS_CHASE_PICTURE_H

#include "ui/layout.h"

/* Fills the area, in so many columns. */
void chase_picture(Layout *layout, Rect area, int columns);

#endif
