/* Painting what is written or marked on a lamp. Each paints nothing if the look has no such
 * thing, or no room for it. */
#ifndef UI_PAINT_LAMP_MARKS_H
#define UI_PAINT_LAMP_MARKS_H

#include "ui/paint/canvas.h"
#include "ui/paint/look.h"

void paint_name(Canvas *canvas, const Look *look, Colour ink, Colour ground);
void paint_patch(Canvas *canvas, const Look *look, Colour ink);
void paint_marks(Canvas *canvas, const Look *look, Colour colour);
void paint_state(Canvas *canvas, const Look *look, Colour ink);
void paint_goal(Canvas *canvas, const Look *look, const Theme *theme);
void paint_outcome(Canvas *canvas, const Look *look, const Theme *theme);
void paint_exits(Canvas *canvas, const Look *look, Colour colour);

#endif
