#include "ui/scene.h"

#include "base/memory.h"
#include "base/random.h"
#include "ui/paint/tile.h"

#include <stdlib.h>
#include <string.h>

static uint64_t hash(uint64_t key, const void *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t piece = 0;
        memcpy(&piece, (const char *)bytes + at, MIN(sizeof piece, size - at));
        key = scramble(key ^ piece) + 1;
    }
    return key;
}

void scene_begin(Scene *scene, int width, int height, const Theme *theme)
{
    scene->width = width;
    scene->height = height;
    scene->theme = *theme;
    scene->theme_key = hash(0, theme, sizeof *theme);
    scene->tile_count = scene->target_count = scene->figure_count = 0;
    scene->likeliest = NO_COMMAND;
    scene->screen = 0;
    scene->screen_count = 1;
}

void scene_free(Scene *scene)
{
    free(scene->tiles);
    free(scene->targets);
    free(scene->figures);
}

void scene_add_tile(Scene *scene, int x, int y, const Look *look)
{
    if (look->width <= 0 || look->height <= 0)
        return;
    scene->tiles =
        reserve(scene->tiles, &scene->tile_capacity, scene->tile_count + 1, sizeof(Tile));
    scene->tiles[scene->tile_count++] =
        (Tile){x, y, hash(scene->theme_key, look, sizeof *look), *look};
}

void scene_add_target(Scene *scene, Rect rect, Command command)
{
    scene->targets =
        reserve(scene->targets, &scene->target_capacity, scene->target_count + 1, sizeof(Target));
    scene->targets[scene->target_count++] = (Target){rect, command};
}

void scene_add_figure(Scene *scene, Figure figure)
{
    scene->figures =
        reserve(scene->figures, &scene->figure_capacity, scene->figure_count + 1, sizeof(Figure));
    scene->figures[scene->figure_count++] = figure;
}

/* 0 if no figure shows in the rectangle. */
static uint64_t key_of_figures(const Scene *scene, Rect rect)
{
    uint64_t key = 0;
    for (size_t i = 0; i < scene->figure_count; i++) {
        const Figure seen = figure_seen_from(scene->figures[i], rect.x, rect.y);
        if (figure_shows(&seen, rect.width, rect.height))
            key = hash(key, &seen, sizeof seen);
    }
    return key;
}

/* Covers with blank tiles what tiles `first` to `end` leave of the rectangle. The first tile that
 * lies in it cuts it into the parts above, below, left and right. */
static void fill_gaps(Scene *scene, Rect rect, size_t first, size_t end)
{
    if (rect.width <= 0 || rect.height <= 0)
        return;
    const int right = rect.x + rect.width, bottom = rect.y + rect.height;
    for (size_t i = first; i < end; i++) {
        const Rect tile = tile_rect(&scene->tiles[i]);
        const int x1 = MAX(tile.x, rect.x), x2 = MIN(tile.x + tile.width, right),
                  y1 = MAX(tile.y, rect.y), y2 = MIN(tile.y + tile.height, bottom);
        if (x1 >= x2 || y1 >= y2)
            continue;
        fill_gaps(scene, (Rect){rect.x, rect.y, rect.width, y1 - rect.y}, i + 1, end);
        fill_gaps(scene, (Rect){rect.x, y2, rect.width, bottom - y2}, i + 1, end);
        fill_gaps(scene, (Rect){rect.x, y1, x1 - rect.x, y2 - y1}, i + 1, end);
        fill_gaps(scene, (Rect){x2, y1, right - x2, y2 - y1}, i + 1, end);
        return;
    }
    if (key_of_figures(scene, rect) != 0)
        scene_add_tile(scene, rect.x, rect.y, &(Look){TILE_BLANK, rect.width, rect.height});
}

void scene_end(Scene *scene)
{
    if (scene->figure_count == 0)
        return;
    fill_gaps(scene, (Rect){0, 0, scene->width, scene->height}, 0, scene->tile_count);
    for (size_t i = 0; i < scene->tile_count; i++)
        scene->tiles[i].key ^= key_of_figures(scene, tile_rect(&scene->tiles[i]));
}

static void paint_figures(Canvas *canvas, const Scene *scene, const Tile *tile, FigureLevel level)
{
    for (size_t i = 0; i < scene->figure_count; i++) {
        const Figure seen = figure_seen_from(scene->figures[i], tile->x, tile->y);
        if (seen.level == level && figure_shows(&seen, canvas->width, canvas->height))
            figure_paint(canvas, &seen);
    }
}

Canvas scene_paint(const Scene *scene, const Tile *tile)
{
    Canvas canvas =
        canvas_new(tile->look.width, tile->look.height, scene->theme.of[ROLE_BACKGROUND]);
    paint_figures(&canvas, scene, tile, LEVEL_BEHIND);
    tile_paint(&canvas, &tile->look, &scene->theme);
    paint_figures(&canvas, scene, tile, LEVEL_ABOVE);
    return canvas;
}

Command scene_hit(const Scene *scene, int x, int y)
{
    if (!rect_contains((Rect){0, 0, scene->width, scene->height}, x, y))
        return NO_COMMAND;
    for (size_t i = 0; i < scene->target_count; i++) {
        const Rect rect = scene->targets[i].rect;
        if (rect_contains(rect, x, y))
            return scene->targets[i].command;
    }
    return NO_COMMAND;
}

const Target *scene_find(const Scene *scene, Command command)
{
    for (size_t i = 0; i < scene->target_count; i++)
        if (command_equal(scene->targets[i].command, command))
            return &scene->targets[i];
    return NULL;
}

Command scene_find_key(const Scene *scene, unsigned key)
{
    for (size_t i = 0; i < scene->target_count; i++)
        if (action_has_key(scene->targets[i].command.action, key))
            return scene->targets[i].command;
    return NO_COMMAND;
}
