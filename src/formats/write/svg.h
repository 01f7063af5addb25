/* A figure in SVG on standard output: panels in rows, each a board with marks and a caption, and
 * perhaps a bar chart below them. Nothing in it depends on hue, so it prints in grey. */
#ifndef FORMATS_WRITE_SVG_H
#define FORMATS_WRITE_SVG_H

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
    int panel_width, panel_height, width, chart_top;
    size_t columns, drawn;
} Figure;

/* Writes the rules as the title, and leaves room for so many pictures. A goal that is a board gets
 * a panel of its own, first. */
Figure svg_begin(const Rules *rules, size_t pictures, bool with_chart);
void svg_picture(Figure *figure, Picture picture);

/* A bar for each count, numbered from 0. */
void svg_chart(const Figure *figure, const uint64_t *counts, int count, const char *caption);
void svg_end(void);

#endif
