/* The method of the Four Russians: a table holds every sum of multiples of a few pivot rows, so
 * one addition does the work of several, and the remainder is taken once for all the tables. */
#include "modular/panel.h"

#include "base/cpu.h"
#include "base/memory.h"
#include "base/threads.h"
#include "modular/lanes.h"

#include <stdlib.h>

enum {
    MAX_TABLE_SIZE = 81,
    STRIPE = 512, /* digits in a table's sums; all the tables then fit a level-2 cache */
    CACHE_LINE = 64,
    ROWS_AHEAD = 4, /* are fetched into the cache */
    ROWS_FOR_A_THREAD = 1024,
};

/* Only for adding: without AVX2, gcc compares such a vector a byte at a time. */
typedef int8_t DoubleLanes __attribute__((vector_size(2 * LANE_COUNT)));

typedef struct {
    Digit *row;
    Digit multiples[PANEL_MAX_PIVOTS];
    uint8_t sums[PANEL_TABLES]; /* the same, as an index into each table */
} Reduction;

/* The work on many rows, which the threads share out by stripes of columns. */
typedef struct {
    const PivotPanel *panel;
    const Reduction *reductions;
    size_t count;
    size_t first; /* column */
} Update;

typedef struct {
    size_t first, width;
    Digit (*sums)[STRIPE]; /* the tables, one after another */
} Stripe;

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
    return panel;
}

void panel_free(PivotPanel *panel)
{
    free(panel->rows);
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

/* An index has a digit for each pivot of the table's group, the first lowest. */
static void fill_table(const PivotPanel *panel, const Stripe *stripe, int table)
{
    Digit(*sums)[STRIPE] = stripe->sums + (size_t)table * panel->table_size;
    const int end = MIN(panel->count, (table + 1) * panel->group);
    size_t filled = 1;
    memset(sums[0], 0, stripe->width);
    for (int i = table * panel->group; i < end; i++)
        for (const size_t before = filled; filled < before * (size_t)panel->modulus; filled++) {
            memcpy(sums[filled], sums[filled - before], stripe->width);
            digits_add(sums[filled], pivot_row(panel, i) + stripe->first, 1, stripe->width,
                       panel->modulus);
        }
}

INLINED void add_sums(const Update *update, Stripe stripe)
{
    const int modulus = update->panel->modulus;
    for (size_t i = 0; i < update->count; i++) {
        const Reduction *reduction = &update->reductions[i];
        const Digit *sums[PANEL_TABLES];
        const Digit *later =
            update->reductions[MIN(i + ROWS_AHEAD, update->count - 1)].row + stripe.first;
        Digit *row = reduction->row + stripe.first;
        for (size_t table = 0; table < PANEL_TABLES; table++)
            sums[table] = stripe.sums[table * update->panel->table_size + reduction->sums[table]];
        for (size_t at = 0; at < stripe.width; at += sizeof(DoubleLanes)) {
            DoubleLanes total, sum;
            Lanes halves[2];
            __builtin_prefetch(later + at);
            memcpy(&total, row + at, sizeof total);
#pragma GCC unroll 14
            for (int table = 0; table < PANEL_TABLES; table++) {
                memcpy(&sum, sums[table] + at, sizeof sum);
                total += sum;
            }
            memcpy(halves, &total, sizeof total);
            lanes_store(row + at, lanes_reduce(halves[0], modulus));
            lanes_store(row + at + LANE_COUNT, lanes_reduce(halves[1], modulus));
        }
    }
}

WITH_AVX2 static void add_sums_avx2(const Update *update, Stripe stripe)
{
    add_sums(update, stripe);
}

static bool update_stripe(void *context, size_t index, void *scratch)
{
    const Update *update = context;
    const size_t first = update->first + index * STRIPE;
    const Stripe stripe = {first, MIN(STRIPE, update->panel->stride - first), scratch};
    for (int table = 0; table < PANEL_TABLES; table++)
        fill_table(update->panel, &stripe, table);
    if (cpu_has_avx2())
        add_sums_avx2(update, stripe);
    else
        add_sums(update, stripe);
    return true;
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

void panel_reduce_rows(const PivotPanel *panel, Digit *const *rows, size_t count, size_t first)
{
    Reduction *reductions = allocate(count, sizeof *reductions);
    size_t needed = 0;
    for (size_t i = 0; i < count; i++)
        needed += plan_reduction(panel, rows[i], &reductions[needed]);

    Update update = {panel, reductions, needed, first - first % CACHE_LINE};
    if (needed > 0)
        threads_run(&(Tasks){
            .count = (panel->stride - update.first + STRIPE - 1) / STRIPE,
            .most_threads = needed / ROWS_FOR_A_THREAD,
            .scratch_size = PANEL_TABLES * panel->table_size * STRIPE,
            .run = update_stripe,
            .context = &update,
        });
    for (size_t i = 0; i < needed; i++)
        note_multiples(panel, reductions[i].row, reductions[i].multiples);
    free(reductions);
}
