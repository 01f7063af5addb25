/* Plates and lines that lie behind tiles, or above them. Each tile paints the part of them that it
 * covers. */
#ifndef UI_PAINT_FIGURE_H
#define UI_PAINT_FIGURE_H

#include "ui/paint/canvas.h"

typedef enum { FIGURE_PLATE, FIGURE_OUTLINE, FIGURE_LINE } FigureKind;

typedef enum { LEVEL_BEHIND, LEVEL_ABOVE } FigureLevel;

/* In pixels. It has no padding, and is hashed whole. */
typedef struct {
    FigureKind kind;
    int x1, y1, x2, y2; /* the top left and bottom right corners, or the ends of a line */
    float radius;       /* of the corners */
    float thickness;    /* of an outline or a line */
    Colour colour;
    FigureLevel level;
} Figure;

/* The same figure, as seen from a canvas whose top left corner is at (x, y). */
Figure figure_seen_from(Figure figure, int x, int y);

/* Whether it may leave ink on a canvas of this size. */
bool figure_shows(const Figure *figure, int width, int height);

void figure_paint(Canvas *canvas, const Figure *figure);

#endif
