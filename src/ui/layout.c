/* The size of things in this window. */
#include "ui/layout.h"

#include <math.h>

/* Pixels to a design unit, at a scale of 1. Past the largest, only the board grows. */
static const double NARROWEST_UNIT = 0.7, LOWEST_UNIT = 0.8, LARGEST_UNIT = 1.6;

/* A high resolution is no reason to lose half of a small window. */
static double scale_within(const App *app)
{
    const double most = (double)MIN(app->width, app->height) / MIN_SIDE;
    return fmin(app->defaults.scale, fmax(most, 1));
}

Layout layout_new(const App *app, Scene *scene)
{
    const double scale = scale_within(app), across = (double)app->width / DESIGN_WIDTH,
                 down = (double)app->height / DESIGN_HEIGHT;
    const double fit = fmin(across, fmax(down, scale * LOWEST_UNIT));
    Layout layout = {.app = app,
                     .scene = scene,
                     .theme = &scene->theme,
                     .scale = scale,
                     .unit = CLAMP(fit, scale * NARROWEST_UNIT, scale * LARGEST_UNIT),
                     .is_tight = fmin(across, down) < scale * LOWEST_UNIT};
    const int least = (int)lround(MIN_SIDE * scale), height = layout_pixels(&layout, DESIGN_HEIGHT);
    layout.page = (Rect){0, 0, MAX(app->width, least), MAX(app->height, least)};
    layout.warning_bottom = layout.page.height;
    if (layout.is_tight && *app->view->save_failure)
        layout.page.height -= layout_pixels(&layout, 2 * WARNING_LINE);

    const int width = MIN(layout_pixels(&layout, DESIGN_WIDTH - 2 * MARGIN),
                          layout.page.width - 2 * layout_pixels(&layout, GAP));
    layout.column = (Rect){(layout.page.width - width) / 2,
                           MAX((layout.page.height - height) / 2, 0), width, height};
    return layout;
}

int layout_pixels(const Layout *layout, double units)
{
    return (int)lround(units * layout->unit);
}

bool layout_is_narrow(const Layout *layout)
{
    return layout->column.width < layout_pixels(layout, DESIGN_WIDTH - 2 * MARGIN);
}

Rect layout_row(const Layout *layout, double top, double height)
{
    return (Rect){layout->column.x, layout->column.y + layout_pixels(layout, top),
                  layout->column.width, layout_pixels(layout, height)};
}

Rect layout_part(const Layout *layout, Rect row, int index, int span, int count)
{
    const int gap = layout_pixels(layout, layout_is_narrow(layout) ? GAP / 2.0 : GAP),
              left = (row.width + gap) * index / count,
              right = (row.width + gap) * (index + span) / count - gap;
    return (Rect){row.x + left, row.y, right - left, row.height};
}
