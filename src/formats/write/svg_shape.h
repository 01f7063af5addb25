/* One picture of a puzzle that is no grid: round lamps in their places, or a list's table. */
#ifndef FORMATS_WRITE_SVG_SHAPE_H
#define FORMATS_WRITE_SVG_SHAPE_H

#include "formats/write/svg_figure.h"

/* Sets the figure's cell, whether it is detailed, and the size of a board. */
void svg_measure_shape(Figure *figure);

/* With its top left corner at the origin. */
void svg_draw_shape(const Figure *figure, const Picture *picture);

#endif
