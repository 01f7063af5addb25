/* A figure in SVG on standard output: panels in rows, each a board with marks and a caption, and
 * perhaps a bar chart below them. Nothing in it depends on hue, so it prints in grey. */
#ifndef FORMATS_WRITE_SVG_H
#define FORMATS_WRITE_SVG_H

#include "formats/write/svg_figure.h"

/* Writes the rules as the title, and leaves room for so many pictures. A goal that is a board gets
 * a panel of its own, first. */
Figure svg_begin(const Rules *rules, size_t pictures, bool with_chart);
void svg_picture(Figure *figure, Picture picture);

/* A bar for each count, numbered from 0. */
void svg_chart(const Figure *figure, const uint64_t *counts, int count, const char *caption);
void svg_end(void);

#endif
