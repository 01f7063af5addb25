/* The lamps, with their marks and labels. */
#ifndef UI_LIGHTS_LIGHTS_BOARD_H
#define UI_LIGHTS_LIGHTS_BOARD_H

#include "ui/layout.h"

/* Draws them within the area, and returns the part that they cover. */
Rect lights_board(Layout *layout, Rect area);

#endif
