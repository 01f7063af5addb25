/* The method of the Four Russians: a table holds every sum of multiples of a few pivot rows, so
 * one addition does the work of several, and the remainder is taken once for all the tables. */
#include "modular/panel.h"

#include "base/memory.h"
#include "modular/lanes.h"

#include <stdlib.h>

enum {
    MAX_TABLE_SIZE = 81,
    STRIPE = 512, /* digits in a table's sums; all the tables then fit a level-2 cache */
    CACHE_LINE = 64,
};

typedef struct {
    Digit *row;
    Digit multiples[PANEL_MAX_PIVOTS];
    uint8_t sums[PANEL_TABLES]; /* the same, as an index into each table */
} Reduction;

PivotPanel *panel_new(int modulus, size_t stride, int height)
{
    PivotPanel *panel = allocate(1, sizeof *panel);
    int group = 1, size = modulus;
    for (; size * modulus <= MIN(MAX_TABLE_SIZE, height / 4); size *= modulus)
        group++;
    panel->modulus = modulus;
    panel->stride = stride;
    panel->group = group;
    panel->capacity = group * PANEL_TABLES;
    panel->rows = allocate((size_t)panel->capacity, stride);
    panel->table_size = (size_t)size;
    panel->tables = allocate_aligned(PANEL_TABLES * panel->table_size * STRIPE);
    return panel;
}

void panel_free(PivotPanel *panel)
{
    free(panel->rows);
    free(panel->tables);
    free(panel);
}

static Digit *pivot_row(const PivotPanel *panel, int index)
{
    return panel->rows + (size_t)index * panel->stride;
}

Digit *panel_next_row(const PivotPanel *panel)
{
    return pivot_row(panel, panel->count);
}

void panel_admit(PivotPanel *panel, int column)
{
    const int last = panel->count++, pivot = pivot_row(panel, last)[column];
    panel->columns[last] = column;
    for (int digit = 0; digit < panel->modulus; digit++)
        panel->cancel[last][digit] = (Digit)digit_steps(digit, 0, pivot, panel->modulus);
    for (int i = 0; i < last; i++)
        panel->crossing[i][last] = pivot_row(panel, i)[column];
}

static void find_multiples(const PivotPanel *panel, const Digit *row, Digit *multiples)
{
    const size_t end = (size_t)(panel->count + LANE_COUNT - 1) / LANE_COUNT * LANE_COUNT;
    Digit digits[PANEL_MAX_PIVOTS] = {0};
    for (int i = 0; i < panel->count; i++)
        digits[i] = row[panel->columns[i]];
    for (int i = 0; i < panel->count; i++) {
        const size_t from = (size_t)i / LANE_COUNT * LANE_COUNT;
        multiples[i] = panel->cancel[i][digits[i]];
        digits_add(digits + from, panel->crossing[i] + from, multiples[i], end - from,
                   panel->modulus);
    }
}

static void note_multiples(const PivotPanel *panel, Digit *row, const Digit *multiples)
{
    for (int i = 0; i < panel->count; i++)
        row[panel->columns[i]] = multiples[i];
}

void panel_reduce_row(const PivotPanel *panel, Digit *row, size_t first)
{
    Digit multiples[PANEL_MAX_PIVOTS];
    first -= first % LANE_COUNT;
    find_multiples(panel, row, multiples);
    for (int i = 0; i < panel->count; i++)
        digits_add(row + first, pivot_row(panel, i) + first, multiples[i], panel->stride - first,
                   panel->modulus);
    note_multiples(panel, row, multiples);
}

static Digit *table_sum(const PivotPanel *panel, int table, size_t index)
{
    return panel->tables + ((size_t)table * panel->table_size + index) * STRIPE;
}

/* An index has a digit for each pivot of the table's group, the first lowest. */
static void fill_table(PivotPanel *panel, int table, size_t first, size_t width)
{
    const int end = MIN(panel->count, (table + 1) * panel->group);
    size_t filled = 1;
    memset(table_sum(panel, table, 0), 0, width);
    for (int i = table * panel->group; i < end; i++)
        for (const size_t before = filled; filled < before * (size_t)panel->modulus; filled++) {
            Digit *sum = table_sum(panel, table, filled);
            memcpy(sum, table_sum(panel, table, filled - before), width);
            digits_add(sum, pivot_row(panel, i) + first, 1, width, panel->modulus);
        }
}

static void add_sums(const PivotPanel *panel, const Reduction *reduction, size_t first,
                     size_t width)
{
    const int modulus = panel->modulus;
    const Digit *sums[PANEL_TABLES];
    Digit *row = reduction->row + first;
    for (int table = 0; table < PANEL_TABLES; table++)
        sums[table] = table_sum(panel, table, reduction->sums[table]);
    for (size_t at = 0; at < width; at += LANE_COUNT) {
        Lanes total = lanes_load(row + at);
#pragma GCC unroll 14
        for (int table = 0; table < PANEL_TABLES; table++)
            total += lanes_load(sums[table] + at);
        lanes_store(row + at, lanes_reduce(total, modulus));
    }
}

/* Returns false if the row needs nothing. */
static bool plan_reduction(const PivotPanel *panel, Digit *row, Reduction *reduction)
{
    *reduction = (Reduction){row};
    find_multiples(panel, row, reduction->multiples);
    for (int i = panel->count - 1; i >= 0; i--) {
        uint8_t *index = &reduction->sums[i / panel->group];
        *index = (uint8_t)(*index * panel->modulus + reduction->multiples[i]);
    }
    return digits_weight(reduction->multiples, PANEL_MAX_PIVOTS) > 0;
}

void panel_reduce_rows(PivotPanel *panel, Digit *const *rows, size_t count, size_t first)
{
    enum { AHEAD = 2 };
    Reduction *reductions = allocate(count, sizeof *reductions);
    size_t needed = 0;
    for (size_t i = 0; i < count; i++)
        needed += plan_reduction(panel, rows[i], &reductions[needed]);

    for (first -= first % LANE_COUNT; needed > 0 && first < panel->stride; first += STRIPE) {
        const size_t width = MIN(STRIPE, panel->stride - first);
        for (int table = 0; table < PANEL_TABLES; table++)
            fill_table(panel, table, first, width);
        for (size_t i = 0; i < needed; i++) {
            for (size_t at = 0; i + AHEAD < needed && at < width; at += CACHE_LINE)
                __builtin_prefetch(reductions[i + AHEAD].row + first + at);
            add_sums(panel, &reductions[i], first, width);
        }
    }
    for (size_t i = 0; i < needed; i++)
        note_multiples(panel, reductions[i].row, reductions[i].multiples);
    free(reductions);
}
