/* Painting what stands on a board: lamps and holes, with their marks. */
#ifndef UI_PAINT_LAMP_H
#define UI_PAINT_LAMP_H

#include "ui/paint/canvas.h"
#include "ui/paint/look.h"

void paint_lamp(Canvas *canvas, const Look *look, const Theme *theme);
void paint_echo(Canvas *canvas, const Look *look, const Theme *theme);
void paint_hole(Canvas *canvas, const Look *look, const Theme *theme);

/* From the edge of a lamp's tile to the lamp itself. */
int lamp_margin(int pitch);

#endif
