#include "lights/reach.h"

#include "base/memory.h"

#include <stdlib.h>

/* On a torus, the shortest way to the same place. */
static int shortest_way(int distance, int size)
{
    const int forward = (distance % size + size) % size;
    return forward > size / 2 ? forward - size : forward;
}

static void add_offset(Reach *reach, size_t *capacity, Offset offset)
{
    reach->offsets = reserve(reach->offsets, capacity, reach->count + 1, sizeof(Offset));
    reach->offsets[reach->count++] = offset;
}

static void add_ray(Reach *reach, size_t *capacity, Offset step, bool rides)
{
    const Rules *rules = &reach->rules;
    Offset at = {0, 0};
    do {
        at = (Offset){at.dx + step.dx, at.dy + step.dy};
        if (rules->torus)
            at = (Offset){shortest_way(at.dx, rules->width), shortest_way(at.dy, rules->height)};
        if (abs(at.dx) >= rules->width || abs(at.dy) >= rules->height)
            return;
        add_offset(reach, capacity, at);
    } while (rides && (at.dx != 0 || at.dy != 0));
}

static int in_reading_order(const void *a, const void *b)
{
    const Offset *first = a, *second = b;
    return first->dy != second->dy ? first->dy - second->dy : first->dx - second->dx;
}

Reach reach_new(const Rules *rules)
{
    Reach reach = {.rules = *rules};
    size_t capacity = 0;
    add_offset(&reach, &capacity, (Offset){0, 0});
    for (int i = 0; i < LEAP_COUNT; i++) {
        for (int way = 0; way < 8 && rules->piece.leaps >> i & 1; way++) {
            const int along = way & 1 ? -leaps[i].far : leaps[i].far,
                      across = way & 2 ? -leaps[i].near : leaps[i].near;
            add_ray(&reach, &capacity, way & 4 ? (Offset){across, along} : (Offset){along, across},
                    rules->piece.rides >> i & 1);
        }
    }

    /* A cell that is reached twice toggles once. */
    qsort(reach.offsets, reach.count, sizeof(Offset), in_reading_order);
    size_t distinct = 1;
    for (size_t i = 1; i < reach.count; i++)
        if (in_reading_order(&reach.offsets[i], &reach.offsets[distinct - 1]) != 0)
            reach.offsets[distinct++] = reach.offsets[i];
    reach.count = distinct;
    return reach;
}

void reach_free(Reach *reach)
{
    free(reach->offsets);
    *reach = (Reach){0};
}

/* Returns -1 for a place off the board. */
static inline int move_along(int position, int distance, int size, bool torus)
{
    position += distance;
    if (position >= 0 && position < size)
        return position;
    return !torus ? -1 : position < 0 ? position + size : position - size;
}

bool reach_cell(const Reach *reach, Cell from, size_t index, Cell *to)
{
    const Rules *rules = &reach->rules;
    to->x = move_along(from.x, reach->offsets[index].dx, rules->width, rules->torus);
    to->y = move_along(from.y, reach->offsets[index].dy, rules->height, rules->torus);
    return to->x >= 0 && to->y >= 0;
}

void reach_press(const Reach *reach, Cell cell, Grid *lights)
{
    Cell reached;
    for (size_t i = 0; i < reach->count; i++)
        if (reach_cell(reach, cell, i, &reached))
            grid_flip(lights, reached.x, reached.y);
}

INLINED void apply_row(const Reach *reach, const Word *presses, size_t words, int y,
                       Word *restrict row)
{
    const Rules rules = reach->rules;
    for (const Offset *offset = reach->offsets; offset < reach->offsets + reach->count; offset++) {
        const int from = move_along(y, offset->dy, rules.height, rules.torus);
        if (from < 0)
            continue;
        const Word *source = presses + (size_t)from * words;
        bits_add_shifted(row, source, words, -offset->dx);
        if (rules.torus && offset->dx != 0)
            bits_add_shifted(row, source, words,
                             (offset->dx > 0 ? rules.width : -rules.width) - offset->dx);
    }
    row[words - 1] &= low_bits(rules.width - (int)(words - 1) * WORD_BITS);
}

void reach_apply_row(const Reach *reach, const Grid *presses, int y, Word *row)
{
    /* Most boards have a word to a row, and then all the loops over words fold away. */
    if (presses->stride == 1)
        apply_row(reach, presses->words, 1, y, row);
    else
        apply_row(reach, presses->words, presses->stride, y, row);
}

void reach_apply(const Reach *reach, const Grid *presses, Grid *lights)
{
    for (int y = 0; y < lights->height; y++)
        reach_apply_row(reach, presses, y, grid_row(lights, y));
}
