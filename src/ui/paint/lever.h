/* Painting a lever's row in a table: its knob, and its dot under each lamp. */
#ifndef UI_PAINT_LEVER_H
#define UI_PAINT_LEVER_H

#include "ui/paint/canvas.h"
#include "ui/paint/look.h"

void paint_knob(Canvas *canvas, const Look *look, const Theme *theme);
void paint_dot(Canvas *canvas, const Look *look, const Theme *theme);

#endif
