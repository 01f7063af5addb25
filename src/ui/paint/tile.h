/* A tile is an opaque rectangle whose pixels depend only on its Look and the theme. The window
 * sends each one to the server once, and copies it from then on. */
#ifndef UI_PAINT_TILE_H
#define UI_PAINT_TILE_H

#include "ui/paint/canvas.h"
#include "ui/paint/look.h"

/* The caller frees the canvas. */
Canvas tile_paint(const Look *look, const Theme *theme);

/* The program's icon, as 0xAARRGGBB. */
Canvas icon_paint(int size);

#endif
