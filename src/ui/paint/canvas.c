#include "ui/paint/canvas.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

/* The pixels near a box. */
typedef struct {
    int left, top, right, bottom;
} Span;

Canvas canvas_new(int width, int height, Colour colour)
{
    const size_t count = (size_t)width * (size_t)height;
    const Canvas canvas = {width, height, allocate(count, sizeof(Colour))};
    for (size_t i = 0; i < count; i++)
        canvas.pixels[i] = colour;
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

Box box_inset(Box box, double by)
{
    return (Box){box.left + by, box.top + by, box.width - 2 * by, box.height - 2 * by,
                 MAX(box.radius - by, 0)};
}

double box_distance(Box box, double x, double y)
{
    const double dx = fabs(x - box.left - box.width / 2) - box.width / 2 + box.radius;
    const double dy = fabs(y - box.top - box.height / 2) - box.height / 2 + box.radius;
    return (dx > 0 && dy > 0 ? sqrt(dx * dx + dy * dy) : MAX(dx, dy)) - box.radius;
}

void canvas_blend(Canvas *canvas, int x, int y, Colour colour, double opacity)
{
    if (opacity <= 0 || x < 0 || y < 0 || x >= canvas->width || y >= canvas->height)
        return;
    Colour *pixel = &canvas->pixels[(size_t)y * (size_t)canvas->width + (size_t)x];
    *pixel = mix(*pixel, colour, opacity);
}

static Span span_of(const Canvas *canvas, Box box, double margin)
{
    return (Span){MAX((int)(box.left - margin) - 1, 0), MAX((int)(box.top - margin) - 1, 0),
                  MIN((int)(box.left + box.width + margin) + 2, canvas->width),
                  MIN((int)(box.top + box.height + margin) + 2, canvas->height)};
}

/* The share of a pixel that is inside an edge at this distance from its centre. */
static double coverage(double distance)
{
    return CLAMP(0.5 - distance, 0, 1);
}

void canvas_fill(Canvas *canvas, Box box, Brush brush)
{
    const Span span = span_of(canvas, box, 0);
    for (int y = span.top; y < span.bottom; y++) {
        for (int x = span.left; x < span.right; x++) {
            const double dx = x + 0.5 - brush.x, dy = y + 0.5 - brush.y;
            const double along = (brush.radial ? sqrt(dx * dx + dy * dy) : dy) / brush.reach;
            canvas_blend(canvas, x, y, mix(brush.from, brush.to, along),
                         coverage(box_distance(box, x + 0.5, y + 0.5)));
        }
    }
}

void canvas_outline(Canvas *canvas, Box box, double thickness, Colour colour, double opacity)
{
    const Span span = span_of(canvas, box, 0);
    for (int y = span.top; y < span.bottom; y++) {
        for (int x = span.left; x < span.right; x++) {
            const double distance = box_distance(box, x + 0.5, y + 0.5);
            canvas_blend(canvas, x, y, colour,
                         opacity * (coverage(distance) - coverage(distance + thickness)));
        }
    }
}

void canvas_glow(Canvas *canvas, Box box, double reach, Colour colour, double opacity)
{
    const Span span = span_of(canvas, box, reach);
    for (int y = span.top; y < span.bottom; y++) {
        for (int x = span.left; x < span.right; x++) {
            const double nearness = 1 - box_distance(box, x + 0.5, y + 0.5) / reach;
            if (nearness > 0 && nearness < 1 + 1 / reach)
                canvas_blend(canvas, x, y, colour, opacity * MIN(nearness * nearness, 1));
        }
    }
}

void canvas_dashed_ring(Canvas *canvas, double radius, double thickness, Colour colour)
{
    const double middle = canvas->width / 2.0, dashes = radius < 7 ? 4 : 8;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const double dx = x + 0.5 - middle, dy = y + 0.5 - middle;
            const double off_ring = fabs(hypot(dx, dy) - radius + thickness / 2);
            const double into_dash = (cos(dashes * atan2(dy, dx)) + 0.25) * radius / dashes;
            canvas_blend(canvas, x, y, colour, 0.5 + MIN(thickness / 2 - off_ring, into_dash));
        }
    }
}
