/* One page as it stands: tiles that do not overlap, the figures behind them, and the places that
 * can be clicked. */
#ifndef UI_SCENE_H
#define UI_SCENE_H

#include "ui/action.h"
#include "ui/paint/figure.h"
#include "ui/paint/look.h"
#include "ui/rect.h"

typedef struct {
    int x, y;
    uint64_t key; /* the same for the same pixels */
    Look look;
} Tile;

typedef struct {
    Rect rect;
    Command command;
} Target;

/* Starts out zeroed. */
typedef struct {
    int width, height;
    Theme theme;
    Tile *tiles;
    Target *targets;
    size_t tile_count, tile_capacity, target_count, target_capacity;
    Figure *figures;
    size_t figure_count, figure_capacity;
    uint64_t theme_key;
    Command likeliest;        /* where the focus starts, if the page says */
    int screen, screen_count; /* see sheets.h */
} Scene;

void scene_begin(Scene *scene, int width, int height, const Theme *theme);
void scene_free(Scene *scene);

void scene_add_tile(Scene *scene, int x, int y, const Look *look);
void scene_add_target(Scene *scene, Rect rect, Command command);

/* It lies behind every tile or above them all, and in front of earlier figures of its level. */
void scene_add_figure(Scene *scene, Figure figure);

/* Comes last. It adds blank tiles where figures show between the others. */
void scene_end(Scene *scene);

/* The caller frees the canvas. */
Canvas scene_paint(const Scene *scene, const Tile *tile);

static inline Rect tile_rect(const Tile *tile)
{
    return (Rect){tile->x, tile->y, tile->look.width, tile->look.height};
}

static inline Figure plate_figure(Rect rect, double radius, Colour colour)
{
    return (Figure){.kind = FIGURE_PLATE,
                    .x1 = rect.x,
                    .y1 = rect.y,
                    .x2 = rect.x + rect.width,
                    .y2 = rect.y + rect.height,
                    .radius = (float)radius,
                    .colour = colour};
}

static inline Figure outline_figure(Rect rect, double radius, double thickness, Colour colour)
{
    Figure outline = plate_figure(rect, radius, colour);
    outline.kind = FIGURE_OUTLINE;
    outline.thickness = (float)thickness;
    return outline;
}

/* These give NO_COMMAND where there is nothing. */
Command scene_hit(const Scene *scene, int x, int y);

/* The first control whose action has that key. */
Command scene_find_key(const Scene *scene, unsigned key);

/* The nearest target in a direction, given as one step along x or y. */
Command scene_neighbour(const Scene *scene, Command from, int dx, int dy);

/* The next or the previous in reading order, taking a whole board as one stop. */
Command scene_next_stop(const Scene *scene, Command from, int step);

/* Where a cursor first appears: the likeliest choice, the middle of a grid, or the first target. */
Command scene_first_focus(const Scene *scene);

const Target *scene_find(const Scene *scene, Command command);

#endif
