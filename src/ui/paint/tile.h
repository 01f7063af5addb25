/* A tile is an opaque rectangle whose pixels depend only on its Look, the theme and any figures
 * behind it. The window sends each one to the server once, and copies it from then on. */
#ifndef UI_PAINT_TILE_H
#define UI_PAINT_TILE_H

#include "ui/paint/canvas.h"
#include "ui/paint/look.h"

/* The caller frees the canvas. */
Canvas tile_paint(const Look *look, const Theme *theme);

/* The same, on a canvas of the look's size that has the background already. */
void tile_paint_over(Canvas *canvas, const Look *look, const Theme *theme);

/* Of a button with these flags. It stands out by `resting` until the pointer comes. */
Colour plate_colour(unsigned flags, const Theme *theme, double resting);

#endif
