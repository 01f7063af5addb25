/* Anti-aliased drawing on pixels in memory. Pixel (0, 0) spans 0 to 1 each way. */
#ifndef UI_PAINT_CANVAS_H
#define UI_PAINT_CANVAS_H

#include "ui/paint/theme.h"

typedef struct {
    int width, height;
    Colour *pixels;
} Canvas;

/* A rectangle with round corners. With the radius at half its size, a circle. */
typedef struct {
    double left, top, width, height, radius;
} Box;

/* Blends from one colour to the other over `reach`: downwards from y, or outwards from (x, y). */
typedef struct {
    Colour from, to;
    bool radial;
    double x, y, reach;
} Brush;

Canvas canvas_new(int width, int height, Colour colour);
void canvas_free(Canvas *canvas);

static inline Brush flat_brush(Colour colour)
{
    return (Brush){.from = colour, .to = colour, .reach = 1};
}

/* From the top of the box to its bottom. */
static inline Brush downward_brush(Colour from, Colour to, Box box)
{
    return (Brush){.from = from, .to = to, .y = box.top, .reach = box.height};
}

static inline Brush radial_brush(Colour from, Colour to, double x, double y, double reach)
{
    return (Brush){.from = from, .to = to, .radial = true, .x = x, .y = y, .reach = reach};
}

static inline Box circle(double x, double y, double radius)
{
    return (Box){x - radius, y - radius, 2 * radius, 2 * radius, radius};
}

Box box_inset(Box box, double by);

/* How far a point is outside the box; negative inside. */
double box_distance(Box box, double x, double y);

void canvas_blend(Canvas *canvas, int x, int y, Colour colour, double opacity);
void canvas_fill(Canvas *canvas, Box box, Brush brush);

/* A line along the inside of the edge. */
void canvas_outline(Canvas *canvas, Box box, double thickness, Colour colour, double opacity);

/* A halo that fades out over `reach`. */
void canvas_glow(Canvas *canvas, Box box, double reach, Colour colour, double opacity);

/* About the middle of a square canvas. The radius is that of its outer edge. */
void canvas_dashed_ring(Canvas *canvas, double radius, double thickness, Colour colour);

#endif
