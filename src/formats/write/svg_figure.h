/* The parts of a figure in SVG, for svg.h and for what draws its pictures. */
#ifndef FORMATS_WRITE_SVG_FIGURE_H
#define FORMATS_WRITE_SVG_FIGURE_H

#include "rules/rules.h"

typedef struct {
    const Board *lights; /* NULL for a dark board */
    const Board *marks;  /* NULL for none */
    bool witness;        /* the marks are weights, drawn as diamonds, and not presses */
    const char *caption;
} Picture;

typedef struct {
    const Rules *rules;
    bool detailed; /* small enough for grid lines, names and round marks */
    int cell;      /* its side, in the figure's units, as are these: */
    int board_width, board_height;
    int panel_width, panel_height, width, chart_top;
    int columns, drawn;
} Figure;

#endif
