#include "engine/sweep.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Empty where a sweep would force nothing. */
static Region swept_region(const Sweep *sweep)
{
    const Rules *rules = &sweep->reach->rules;
    Region region = {0, 0, rules->width - sweep->lead.dx, rules->height - sweep->lead.dy};
    /* On a torus, a cell near an edge depends on presses that the sweep has yet to reach. */
    if (rules->torus)
        region = (Region){sweep->span_x, sweep->span_y, rules->width - sweep->span_x,
                          rules->height - sweep->span_y};
    const bool forces = !rules->piece.rides && sweep->lead.dy > 0;
    const bool has_cells = region.left < region.right && region.top < region.bottom;
    return forces && has_cells ? region : (Region){0, 0, 0, 0};
}

static Cell *list_cells_outside(const Sweep *sweep, Region region)
{
    const Rules *rules = &sweep->reach->rules;
    Cell *cells = allocate((size_t)sweep->unknowns, sizeof *cells), *next = cells;
    for (int y = 0; y < rules->height; y++) {
        const bool crosses = y >= region.top && y < region.bottom;
        for (int x = 0; x < (crosses ? region.left : 0); x++)
            *next++ = (Cell){x, y};
        for (int x = crosses ? region.right : 0; x < rules->width; x++)
            *next++ = (Cell){x, y};
    }
    return cells;
}

Sweep sweep_new(const Reach *reach)
{
    Sweep sweep = {.reach = reach};
    if (reach->count > 0)
        sweep.lead = reach->offsets[reach->count - 1];
    for (size_t i = 0; i < reach->count; i++) {
        sweep.span_x = MAX(sweep.span_x, abs(reach->offsets[i].dx));
        sweep.span_y = MAX(sweep.span_y, abs(reach->offsets[i].dy));
    }
    const Region swept = swept_region(&sweep);
    sweep.swept = swept;
    sweep.forced = (Region){swept.left + sweep.lead.dx, swept.top + sweep.lead.dy,
                            swept.right + sweep.lead.dx, swept.bottom + sweep.lead.dy};
    sweep.unknowns =
        (int)rules_cells(&reach->rules) - (swept.right - swept.left) * (swept.bottom - swept.top);
    sweep.border = list_cells_outside(&sweep, sweep.forced);
    sweep.rim = list_cells_outside(&sweep, sweep.swept);
    sweep.scratch = allocate(2 * words_for((size_t)reach->rules.width), sizeof(Word));
    return sweep;
}

void sweep_free(Sweep *sweep)
{
    free(sweep->border);
    free(sweep->rim);
    free(sweep->scratch);
}

/* Puts the lights of row y, after the presses, in the first scratch row. */
INLINED Word *light_row(Sweep *sweep, const Grid *lights, const Grid *presses, int y, size_t words)
{
    Word *row = sweep->scratch;
    for (size_t i = 0; i < words; i++)
        row[i] = lights ? grid_row(lights, y)[i] : 0;
    reach_apply_row(sweep->reach, presses, y, row);
    return row;
}

/* Where more offsets share the lead's row, a forced press also toggles cells further along the
 * row being cleared, and so forces more. Reading a row as a polynomial in t, that is a division
 * by some P(t), and over GF(2), 1 / P(t) = P(t) P(t^2) P(t^4) ... */
INLINED void follow_knock_on(Sweep *sweep, Word *row, size_t words)
{
    const Offset *const lead = &sweep->reach->offsets[sweep->reach->count - 1];
    Word *before = sweep->scratch + words;
    if (lead[-1].dy != lead->dy)
        return;
    for (int power = 1; power * (lead->dx - lead[-1].dx) < sweep->reach->rules.width; power *= 2) {
        memcpy(before, row, words * sizeof(Word));
        for (const Offset *other = lead - 1; other->dy == lead->dy; other--)
            bits_add_shifted(row, before, words, power * (lead->dx - other->dx));
    }
    bits_keep(row, words, 0, (size_t)sweep->swept.right);
}

INLINED void chase_rows(Sweep *sweep, const Grid *lights, Grid *presses, size_t words)
{
    const Region swept = sweep->swept;
    for (int y = swept.top; y < swept.bottom; y++) {
        Word *row = light_row(sweep, lights, presses, y, words);
        bits_keep(row, words, (size_t)swept.left, (size_t)swept.right);
        follow_knock_on(sweep, row, words);
        bits_add_shifted(grid_row(presses, y + sweep->lead.dy), row, words, sweep->lead.dx);
    }
}

void sweep_chase(Sweep *sweep, const Word *border, const Grid *lights, Grid *presses)
{
    grid_clear(presses);
    for (size_t at = 0; border && at < words_for((size_t)sweep->unknowns); at++) {
        for (Word rest = border[at]; rest; rest &= rest - 1) {
            const Cell cell = sweep->border[at * WORD_BITS + (size_t)word_lowest(rest)];
            grid_flip(presses, cell.x, cell.y);
        }
    }
    if (presses->stride == 1)
        chase_rows(sweep, lights, presses, 1);
    else
        chase_rows(sweep, lights, presses, presses->stride);
}

void sweep_read_rim(Sweep *sweep, const Grid *lights, const Grid *presses, Word *rim)
{
    const Word *row = sweep->scratch;
    memset(rim, 0, words_for((size_t)sweep->unknowns) * sizeof(Word));
    for (int i = 0; i < sweep->unknowns; i++) {
        const Cell cell = sweep->rim[i];
        if (i == 0 || cell.y != sweep->rim[i - 1].y)
            row = light_row(sweep, lights, presses, cell.y, presses->stride);
        bit_add(rim, (size_t)i, bit_get(row, (size_t)cell.x));
    }
}
