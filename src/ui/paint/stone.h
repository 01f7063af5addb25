/* Painting one of Solomon's Stones, or the place where it was. */
#ifndef UI_PAINT_STONE_H
#define UI_PAINT_STONE_H

#include "ui/paint/canvas.h"
#include "ui/paint/look.h"

void paint_stone(Canvas *canvas, const Look *look, const Theme *theme);

Colour pebble_colour(const Theme *theme);

#endif
