#include "modular/echelon.h"

#include "base/memory.h"
#include "modular/lanes.h"
#include "modular/panel.h"

#include <stdlib.h>

typedef struct {
    Echelon *echelon;
    PivotPanel *panel;
    Digit *open;       /* for each column, all ones until it has a pivot */
    size_t first_open; /* no column before it is open */
    Digit *trial;      /* a row */
    Digit **waiting;   /* room for a pointer to each row */
} Elimination;

Echelon echelon_new(int height, int width, int prime, int modulus)
{
    /* An odd number of cache lines, so that a column does not crowd into a few of a cache's sets.
     */
    const size_t stride = (((size_t)width + 63) / 64 | 1) * 64;
    Echelon echelon = {prime, modulus, height, width, stride};
    echelon.digits = allocate((size_t)height, stride);
    echelon.rows = allocate((size_t)height, sizeof(int));
    echelon.columns = allocate((size_t)width, sizeof(int));
    for (int i = 0; i < height; i++)
        echelon.rows[i] = i;
    return echelon;
}

void echelon_free(Echelon *echelon)
{
    free(echelon->digits);
    free(echelon->rows);
    free(echelon->columns);
}

static Digit *row_at(const Echelon *echelon, int index)
{
    return echelon->digits + (size_t)echelon->rows[index] * echelon->stride;
}

static int pivot_at(const Echelon *echelon, int index)
{
    return row_at(echelon, index)[echelon->columns[index]];
}

/* Copies the open columns of the trial row, and returns the first in which `divisor` leaves a
 * remainder, or -1. */
static int find_pivot(const Elimination *work, int divisor, Digit *copy)
{
    int found = -1;
    for (size_t at = 0; at < work->echelon->stride; at += LANE_COUNT) {
        const Lanes lanes = lanes_load(work->trial + at) & lanes_load(work->open + at);
        lanes_store(copy + at, lanes);
        if (found >= 0 || lanes_are_zero(lanes_reduce(lanes, divisor)))
            continue;
        for (found = (int)at; copy[found] % divisor == 0;)
            found++;
    }
    return found;
}

/* Makes the row the next pivot row if, once reduced, it is no multiple of `divisor`. */
static void try_row(Elimination *work, int index, int divisor)
{
    Echelon *echelon = work->echelon;
    memcpy(work->trial, row_at(echelon, index), echelon->stride);
    panel_reduce_row(work->panel, work->trial, work->first_open);
    const int column = find_pivot(work, divisor, panel_next_row(work->panel));
    if (column < 0)
        return;
    memcpy(row_at(echelon, index), work->trial, echelon->stride);
    panel_admit(work->panel, column);
    work->open[column] = 0;

    const int row = echelon->rows[index];
    echelon->rows[index] = echelon->rows[echelon->rank];
    echelon->rows[echelon->rank] = row;
    echelon->columns[echelon->rank++] = column;
}

static void empty_panel(Elimination *work)
{
    const Echelon *echelon = work->echelon;
    size_t count = 0;
    for (int i = echelon->rank; i < echelon->height; i++)
        work->waiting[count++] = row_at(echelon, i);
    panel_reduce_rows(work->panel, work->waiting, count, work->first_open);
    work->panel->count = 0;
    while (work->first_open < (size_t)echelon->width && !work->open[work->first_open])
        work->first_open++;
}

/* Leaves nothing but multiples of `divisor` outside the pivots' rows and columns. */
static bool eliminate_round(Elimination *work, int divisor, const Watch *watch)
{
    const Echelon *echelon = work->echelon;
    for (int i = echelon->rank; i < echelon->height && echelon->rank < echelon->width; i++) {
        if (i % 32 == 0 && watch_expired(watch))
            return false;
        try_row(work, i, divisor);
        if (work->panel->count == work->panel->capacity)
            empty_panel(work);
    }
    empty_panel(work);
    return true;
}

bool echelon_eliminate(Echelon *echelon, const Watch *watch)
{
    Elimination work = {
        .echelon = echelon,
        .panel = panel_new(echelon->modulus, echelon->stride, echelon->height),
        .open = allocate(echelon->stride, 1),
        .trial = allocate(echelon->stride, 1),
        .waiting = allocate((size_t)echelon->height, sizeof(Digit *)),
    };
    memset(work.open, 0xFF, (size_t)echelon->width);
    bool done = true;
    for (int power = echelon->prime; done && power <= echelon->modulus; power *= echelon->prime)
        done = eliminate_round(&work, power, watch);
    for (int column = 0, index = echelon->rank; column < echelon->width; column++)
        if (work.open[column])
            echelon->columns[index++] = column;
    panel_free(work.panel);
    free(work.open);
    free(work.trial);
    free(work.waiting);
    return done;
}

/* Sets the unknowns of the first `count` pivots, which are zero so far, so that each of their rows
 * adds up to its target. No other unknown is looked at. */
static void substitute_back(const Echelon *echelon, int count, const Digit *targets, Digit *vector)
{
    const int modulus = echelon->modulus;
    size_t low = (size_t)echelon->width, high = 0; /* around those that are set */
    for (int i = count - 1; i >= 0; i--) {
        const size_t column = (size_t)echelon->columns[i];
        const int sum =
            low < high ? digits_dot(row_at(echelon, i) + low, vector + low, high - low, modulus)
                       : 0;
        vector[column] = (Digit)digit_steps(sum, targets[i], pivot_at(echelon, i), modulus);
        if (vector[column]) {
            low = MIN(low, column);
            high = MAX(high, column + 1);
        }
    }
}

int echelon_solve(const Echelon *echelon, const Digit *right_side, Digit *solution)
{
    const int modulus = echelon->modulus;
    Digit *targets = allocate((size_t)echelon->height, 1);
    Digit *earlier =
        allocate((size_t)echelon->width, 1); /* the targets, by their pivots' columns */
    size_t end = 0;
    int failed = -1;
    for (int i = 0; i < echelon->height && failed < 0; i++) {
        const int added = digits_dot(row_at(echelon, i), earlier, end, modulus);
        targets[i] = (Digit)((right_side[echelon->rows[i]] + added) % modulus);
        if (targets[i] % echelon_null_order(echelon, i) != 0)
            failed = i;
        if (i < echelon->rank) {
            earlier[echelon->columns[i]] = targets[i];
            end = MAX(end, (size_t)echelon->columns[i] + 1);
        }
    }
    memset(solution, 0, (size_t)echelon->width);
    if (failed < 0)
        substitute_back(echelon, echelon->rank, targets, solution);
    free(targets);
    free(earlier);
    return failed;
}

int echelon_null_order(const Echelon *echelon, int index)
{
    const int pivot = index < echelon->rank ? pivot_at(echelon, index) : 0;
    return echelon->modulus / digit_order(pivot, echelon->modulus);
}

void echelon_null_vector(const Echelon *echelon, int index, Digit *vector)
{
    const int modulus = echelon->modulus, value = modulus / echelon_null_order(echelon, index);
    const int column = echelon->columns[index], count = MIN(index, echelon->rank);
    Digit *targets = allocate((size_t)count, 1);
    for (int i = 0; i < count; i++)
        targets[i] = (Digit)((modulus - value) * row_at(echelon, i)[column] % modulus);
    memset(vector, 0, (size_t)echelon->width);
    substitute_back(echelon, count, targets, vector);
    vector[column] = (Digit)value;
    free(targets);
}

/* Traces a multiple of the row back to the rows that the matrix began with. */
void echelon_transposed_null_vector(const Echelon *echelon, int index, Digit *weights)
{
    const int modulus = echelon->modulus, value = modulus / echelon_null_order(echelon, index);
    Digit *added = allocate(echelon->stride, 1); /* each pivot row's share, in its column */
    memset(weights, 0, (size_t)echelon->height);
    weights[echelon->rows[index]] = (Digit)value;
    digits_add(added, row_at(echelon, index), value, echelon->stride, modulus);
    for (int i = MIN(index, echelon->rank) - 1; i >= 0; i--) {
        const Digit share = added[echelon->columns[i]];
        weights[echelon->rows[i]] = share;
        digits_add(added, row_at(echelon, i), share, echelon->stride, modulus);
    }
    free(added);
}
