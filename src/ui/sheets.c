#include "ui/sheets.h"

#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>

enum { NO_BLOCK = -1 };

/* A tile, a target or a figure, on its way to its place. */
typedef struct {
    int top, bottom; /* in the column */
    int block;
    bool in_foot, is_lamp;
    int sheet, lift; /* the sheet that it falls on, and how far up that moves it */
} Item;

typedef struct {
    Item *items; /* the tiles, the targets, and then the figures */
    size_t count;
} Column;

Mark sheets_mark(const Scene *scene)
{
    return (Mark){scene->tile_count, scene->target_count, scene->figure_count};
}

void sheets_add_block(Sheets *sheets, const Scene *scene, Mark start, bool is_whole)
{
    /* One that holds others takes their place. */
    while (sheets->block_count > 0 &&
           sheets->blocks[sheets->block_count - 1].start.tiles >= start.tiles)
        sheets->block_count--;
    sheets->blocks =
        reserve(sheets->blocks, &sheets->block_capacity, sheets->block_count + 1, sizeof(Block));
    sheets->blocks[sheets->block_count++] = (Block){start, sheets_mark(scene), is_whole};
}

/* ---- The column ---- */

static Item item_new(int top, int height)
{
    return (Item){.top = top, .bottom = top + height, .block = NO_BLOCK};
}

static void give_to_block(Item *items, size_t start, size_t end, size_t block)
{
    for (size_t i = start; i < end; i++)
        items[i].block = (int)block;
}

static Column column_new(const Sheets *sheets, const Scene *scene)
{
    const size_t count = scene->tile_count + scene->target_count + scene->figure_count;
    Item *tiles = allocate(count, sizeof(Item)), *targets = tiles + scene->tile_count,
         *figures = targets + scene->target_count;
    for (size_t i = 0; i < scene->tile_count; i++) {
        tiles[i] = item_new(scene->tiles[i].y, scene->tiles[i].look.height);
        tiles[i].is_lamp = scene->tiles[i].look.kind == TILE_LAMP;
    }
    for (size_t i = 0; i < scene->target_count; i++)
        targets[i] = item_new(scene->targets[i].rect.y, scene->targets[i].rect.height);
    for (size_t i = 0; i < scene->figure_count; i++) {
        const Figure *figure = &scene->figures[i];
        figures[i] = item_new(MIN(figure->y1, figure->y2), abs(figure->y2 - figure->y1));
    }
    for (size_t i = 0; i < sheets->block_count; i++) {
        const Block *block = &sheets->blocks[i];
        give_to_block(tiles, block->start.tiles, block->end.tiles, i);
        give_to_block(targets, block->start.targets, block->end.targets, i);
        give_to_block(figures, block->start.figures, block->end.figures, i);
    }
    for (size_t i = 0; i < count; i++)
        tiles[i].in_foot = tiles[i].block == NO_BLOCK && tiles[i].top >= sheets->foot_top;
    return (Column){tiles, count};
}

/* What starts level with the block's first line stands beside it, and stays. */
static void push_below_block(Column column, int block, int gap)
{
    int first_line = INT_MAX, bottom = INT_MIN, next = INT_MAX;
    Item *const end = column.items + column.count;
    for (const Item *item = column.items; item < end; item++) {
        if (item->block != block)
            continue;
        first_line = MIN(first_line, item->bottom);
        bottom = MAX(bottom, item->bottom);
    }
    for (const Item *item = column.items; item < end; item++)
        if (!item->in_foot && item->block != block && item->top >= first_line)
            next = MIN(next, item->top);
    if (next >= bottom)
        return;

    const int push = bottom + gap - next;
    for (Item *item = column.items; item < end; item++) {
        if (item->in_foot || item->block == block || item->top < first_line)
            continue;
        item->top += push;
        item->bottom += push;
        item->lift -= push;
    }
}

/* ---- Cutting it ---- */

static int by_top(const void *a, const void *b)
{
    return (*(Item *const *)a)->top - (*(Item *const *)b)->top;
}

static bool belong_together(const Sheets *sheets, const Item *one, const Item *other)
{
    return one->block != NO_BLOCK && one->block == other->block &&
           sheets->blocks[one->block].is_whole;
}

/* How many of the items go on a sheet that shows the column from `top`. A cut goes through no
 * item. The best one leaves the sheet full and falls in a wide gap, so that a caption stays with
 * its control. The worst goes through a board or a whole block. */
static size_t find_cut(const Sheets *sheets, Item *const *items, size_t count, int top)
{
    size_t best = 0;
    int best_worth = INT_MIN, bottom = items[0]->bottom;
    bool after_lamp = items[0]->is_lamp;
    for (size_t i = 1; i < count; i++) {
        if (best > 0 && bottom - top > sheets->first.height)
            return best;
        const int gap = items[i]->top - bottom;
        const bool is_worst =
            (after_lamp && gap == 0) || belong_together(sheets, items[i - 1], items[i]);
        const int worth = is_worst ? bottom - top - sheets->first.height
                                   : bottom - top + 4 * MIN(gap, 2 * sheets->gap);
        if (gap >= 0 && worth > best_worth) {
            best = i;
            best_worth = worth;
        }
        after_lamp = items[i]->is_lamp || (after_lamp && gap < 0);
        bottom = MAX(bottom, items[i]->bottom);
    }
    return best > 0 && bottom - top > sheets->first.height ? best : count;
}

/* Returns the number of sheets. */
static int cut_column(const Sheets *sheets, Column column)
{
    Item **body = allocate(column.count, sizeof(Item *));
    size_t count = 0;
    for (size_t i = 0; i < column.count; i++)
        if (!column.items[i].in_foot)
            body[count++] = &column.items[i];
    qsort((void *)body, count, sizeof(Item *), by_top);

    int sheet = 0;
    for (size_t at = 0; at < count; sheet++) {
        const int top = sheet > 0 || sheets->trims_top ? body[at]->top : sheets->first.y;
        const size_t end = at + find_cut(sheets, body + at, count - at, top);
        for (; at < end; at++) {
            body[at]->sheet = sheet;
            body[at]->lift += top - sheets->first.y;
        }
    }
    free((void *)body);
    return MAX(sheet, 1);
}

/* ---- Placing it ---- */

/* Returns whether the item is on the scene's screen. */
static bool place(const Sheets *sheets, const Scene *scene, const Item *item, int *x, int *y)
{
    *x += sheets->indent;
    if (item->in_foot) {
        *y += sheets->foot_shift;
        return true;
    }
    const int screens_away = item->sheet / sheets->across - scene->screen;
    *x += item->sheet % sheets->across * sheets->step;
    *y += screens_away * scene->height - item->lift;
    return screens_away == 0;
}

void sheets_arrange(Sheets *sheets, Scene *scene, int screen)
{
    const Column column = column_new(sheets, scene);
    for (size_t block = 0; block < sheets->block_count; block++)
        push_below_block(column, (int)block, sheets->gap);
    const int count = cut_column(sheets, column);
    if (sheets->is_centred && count < sheets->across)
        sheets->indent = (sheets->across - count) * sheets->step / 2;
    scene->screen_count = (count + sheets->across - 1) / sheets->across;
    scene->screen = MIN(screen, scene->screen_count - 1);

    const Item *item = column.items;
    size_t kept = 0;
    for (Tile *tile = scene->tiles; tile < scene->tiles + scene->tile_count; tile++)
        if (place(sheets, scene, item++, &tile->x, &tile->y))
            scene->tiles[kept++] = *tile;
    scene->tile_count = kept;
    for (size_t i = 0; i < scene->target_count; i++)
        place(sheets, scene, item++, &scene->targets[i].rect.x, &scene->targets[i].rect.y);

    kept = 0;
    for (size_t i = 0; i < scene->figure_count; i++) {
        int x = 0, y = 0;
        if (place(sheets, scene, item++, &x, &y))
            scene->figures[kept++] = figure_seen_from(scene->figures[i], -x, -y);
    }
    scene->figure_count = kept;
    free(column.items);
    free(sheets->blocks);
}

int sheets_distance(const Scene *scene, Command command)
{
    const Target *target = scene_find(scene, command);
    if (!target || scene->screen_count == 1)
        return 0;
    const int screen = (target->rect.y + scene->screen * scene->height) / scene->height;
    return CLAMP(screen, 0, scene->screen_count - 1) - scene->screen;
}
