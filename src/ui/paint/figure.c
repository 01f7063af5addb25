#include "ui/paint/figure.h"

#include <math.h>

Figure figure_seen_from(Figure figure, int x, int y)
{
    figure.x1 -= x;
    figure.x2 -= x;
    figure.y1 -= y;
    figure.y2 -= y;
    return figure;
}

static double distance_from_line(const Figure *line, double x, double y)
{
    const double dx = line->x2 - line->x1, dy = line->y2 - line->y1;
    const double share = ((x - line->x1) * dx + (y - line->y1) * dy) / MAX(dx * dx + dy * dy, 1);
    const double along = CLAMP(share, 0, 1);
    const double off_x = line->x1 + along * dx - x, off_y = line->y1 + along * dy - y;
    return sqrt(off_x * off_x + off_y * off_y);
}

bool figure_shows(const Figure *figure, int width, int height)
{
    const int spill = figure->kind == FIGURE_LINE ? (int)figure->thickness + 1 : 0;
    const bool beside =
        MAX(figure->x1, figure->x2) + spill <= 0 || MIN(figure->x1, figure->x2) - spill >= width;
    const bool above_or_below =
        MAX(figure->y1, figure->y2) + spill <= 0 || MIN(figure->y1, figure->y2) - spill >= height;
    if (beside || above_or_below)
        return false;
    return figure->kind != FIGURE_LINE ||
           distance_from_line(figure, width / 2.0, height / 2.0) < (width + height) / 2.0 + spill;
}

static void paint_line(Canvas *canvas, const Figure *line)
{
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const double outside =
                distance_from_line(line, x + 0.5, y + 0.5) - line->thickness / 2 - 0.5;
            canvas_blend(canvas, x, y, line->colour, -outside);
            x += (int)MAX(outside - 1, 0); /* the line is no nearer than that */
        }
    }
}

void figure_paint(Canvas *canvas, const Figure *figure)
{
    const Box box = {figure->x1, figure->y1, figure->x2 - figure->x1, figure->y2 - figure->y1,
                     figure->radius};
    if (figure->kind == FIGURE_PLATE)
        canvas_fill(canvas, box, flat_brush(figure->colour));
    else if (figure->kind == FIGURE_OUTLINE)
        canvas_outline(canvas, box, figure->thickness, figure->colour, 1);
    else
        paint_line(canvas, figure);
}
