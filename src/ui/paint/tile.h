/* A tile is an opaque rectangle whose pixels depend only on its Look, the theme and any figures
 * behind it. The window sends each one to the server once, and copies it from then on. */
#ifndef UI_PAINT_TILE_H
#define UI_PAINT_TILE_H

#include "ui/paint/canvas.h"
#include "ui/paint/look.h"

/* The canvas is of the look's size, and has the background already. */
void tile_paint(Canvas *canvas, const Look *look, const Theme *theme);

/* Of a button with these flags. A bare one does not show until the pointer comes. */
Colour plate_colour(unsigned flags, const Theme *theme, bool is_bare);

#endif
