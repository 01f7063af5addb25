#include "support/oracle.h"

#include <stdlib.h>

static void walk(const Rules *rules, Cell from, int dx, int dy, bool rides, Grid *reached)
{
    Cell at = from;
    do {
        at = (Cell){at.x + dx, at.y + dy};
        if (rules->torus)
            at = (Cell){(at.x + 3 * rules->width) % rules->width,
                        (at.y + 3 * rules->height) % rules->height};
        if (at.x < 0 || at.y < 0 || at.x >= rules->width || at.y >= rules->height)
            return;
        if (!grid_get(reached, at.x, at.y))
            grid_flip(reached, at.x, at.y);
    } while (rides && (at.x != from.x || at.y != from.y));
}

void oracle_press(const Rules *rules, Cell cell, Grid *lights)
{
    Grid reached = grid_new(rules->width, rules->height);
    grid_flip(&reached, cell.x, cell.y);
    for (int i = 0; i < LEAP_COUNT; i++)
        for (int dx = -3; dx <= 3 && rules->piece.leaps >> i & 1; dx++)
            for (int dy = -3; dy <= 3; dy++)
                if (MAX(abs(dx), abs(dy)) == leaps[i].far && MIN(abs(dx), abs(dy)) == leaps[i].near)
                    walk(rules, cell, dx, dy, rules->piece.rides >> i & 1, &reached);
    bits_add(lights->words, reached.words, grid_words(lights));
    grid_free(&reached);
}

void oracle_press_all(const Rules *rules, const Grid *presses, Grid *lights)
{
    for (int y = 0; y < rules->height; y++)
        for (int x = 0; x < rules->width; x++)
            if (grid_get(presses, x, y))
                oracle_press(rules, (Cell){x, y}, lights);
}

/* Row i is what pressing cell i does, as the words of a board. */
static Grid all_effects(const Rules *rules)
{
    Grid effect = grid_over(NULL, rules->width, rules->height);
    const Grid effects = grid_new((int)grid_words(&effect) * WORD_BITS, (int)rules_cells(rules));
    for (int i = 0; i < effects.height; i++) {
        effect.words = grid_row(&effects, i);
        oracle_press(rules, (Cell){i % rules->width, i / rules->width}, &effect);
    }
    return effects;
}

int oracle_nullity(const Rules *rules)
{
    Grid rows = all_effects(rules);
    int nullity = 0;
    for (int i = 0; i < rows.height; i++) {
        const Word *row = grid_row(&rows, i);
        if (bits_count(row, rows.stride) == 0) {
            nullity++;
            continue;
        }
        const size_t pivot = bits_select(row, 0);
        for (int later = i + 1; later < rows.height; later++)
            if (bit_get(grid_row(&rows, later), pivot))
                bits_add(grid_row(&rows, later), row, rows.stride);
    }
    grid_free(&rows);
    return nullity;
}

int oracle_par(const Rules *rules, const Grid *lights)
{
    Grid effects = all_effects(rules), left = grid_clone(lights);
    int par = grid_is_empty(&left) ? 0 : -1;
    for (Word step = 1; step < (Word)1 << effects.height; step++) {
        const int count = word_count(step ^ step >> 1);
        bits_add(left.words, grid_row(&effects, word_lowest(step)), effects.stride);
        if (grid_is_empty(&left) && (par < 0 || count < par))
            par = count;
    }
    grid_free(&effects);
    grid_free(&left);
    return par;
}

int oracle_chase_par(const Grid *lights)
{
    int par = -1;
    for (Word top = 0; top < (Word)1 << lights->width; top++) {
        Word above = 0, here = top;
        int count = 0;
        for (int y = 0; y < lights->height; y++) {
            const Word below = (grid_row(lights, y)[0] ^ above ^ here ^ here << 1 ^ here >> 1) &
                               low_bits(lights->width);
            count += word_count(here);
            above = here;
            here = below;
        }
        if (here == 0 && (par < 0 || count < par))
            par = count;
    }
    return par;
}
