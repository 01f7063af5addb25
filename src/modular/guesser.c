/* Two ways to look, by turns, and both over rows whose pivots keep changing. If one sum is far
 * lighter than the rest, it is soon zero at all the pivots but one or two, and is then the probe
 * plus a row or two: that is information-set decoding. Otherwise the best that can be done is to
 * walk downhill, along rows that leave most of the walker's zeros alone. */
#include "modular/guesser.h"

#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { DIGITS_PER_RUN = 1 << 27, TRIES_FOR_A_ZERO = 4 };

static Digit *copy_digits(const Digit *digits, size_t count)
{
    return memcpy(allocate(count, 1), digits, count);
}

Guesser guesser_new(Part *part)
{
    const Span *span = &part->span;
    return (Guesser){
        .part = part,
        .rows = {span->modulus, span->length, span->count,
                 .generators = copy_digits(span->generators, (size_t)span->count * span->length)},
        .probe = copy_digits(part->start, span->length),
        .walker = copy_digits(part->start, span->length),
        .places = allocate(span->length, sizeof(size_t)),
        .trial = allocate(span->length, 1),
    };
}

void guesser_free(Guesser *guesser)
{
    span_free(&guesser->rows);
    free(guesser->probe);
    free(guesser->walker);
    free(guesser->places);
    free(guesser->trial);
}

static const Digit *random_row(Guesser *guesser)
{
    const Span *rows = &guesser->rows;
    return span_generator(rows, (int)random_below(&guesser->random, (size_t)rows->count));
}

/* Lists the places where the row has its digits of the highest order, which can cancel most. */
static size_t list_pivots(const Span *rows, const Digit *row, size_t *places)
{
    int orders[MAX_MODULUS], highest = 0;
    for (int digit = 0; digit < rows->modulus; digit++)
        orders[digit] = digit_order(digit, rows->modulus);
    for (size_t place = 0; place < rows->length; place++)
        highest = MAX(highest, orders[row[place]]);
    size_t count = 0;
    for (size_t place = 0; place < rows->length; place++) {
        places[count] = place;
        count += orders[row[place]] == highest;
    }
    return count;
}

/* How many of the pivot make the digit zero, or else as near to it in order as it can be. */
static int best_cancellation(int digit, int pivot, int modulus)
{
    int best = 0, lowest = INT_MAX;
    for (int times = 0; times < modulus; times++) {
        const int result = (digit + times * pivot) % modulus;
        const int rank = digit_order(result, modulus) * modulus + result;
        if (rank < lowest) {
            lowest = rank;
            best = times;
        }
    }
    return best;
}

/* Gives a random row a new pivot, at which `vector` becomes zero. Tries for a place where it is so
 * already. */
static void swap_pivot(Guesser *guesser, Digit *vector, int tries)
{
    const Span *rows = &guesser->rows;
    const Digit *row = random_row(guesser);
    const size_t count = list_pivots(rows, row, guesser->places);
    size_t pivot;
    do
        pivot = guesser->places[random_below(&guesser->random, count)];
    while (--tries > 0 && vector[pivot]);

    int times[MAX_MODULUS] = {0};
    for (int digit = 0; digit < rows->modulus; digit++)
        times[digit] = best_cancellation(digit, row[pivot], rows->modulus);
    for (int i = 0; i < rows->count; i++) {
        Digit *other = span_generator(rows, i);
        if (other != row)
            digits_add(other, row, times[other[pivot]], rows->length, rows->modulus);
    }
    digits_add(vector, row, times[vector[pivot]], rows->length, rows->modulus);
}

/* Adds to `vector` the best multiple of each row in turn, and keeps it if it is the best yet. */
static void descend(Guesser *guesser, Digit *vector, const Watch *watch)
{
    const Span *rows = &guesser->rows;
    size_t weight = span_weigh(&guesser->part->span, vector);
    for (int i = 0; i < rows->count; i++) {
        const Digit *row = span_generator(rows, i);
        int best = 0;
        for (int times = 1; times < rows->modulus; times++) {
            digits_add(vector, row, 1, rows->length, rows->modulus);
            const size_t moved = span_weigh(&guesser->part->span, vector);
            if (moved < weight) {
                weight = moved;
                best = times;
            }
        }
        digits_add(vector, row, best + 1, rows->length, rows->modulus);
    }
    if (weight < guesser->part->weight)
        part_adopt(guesser->part, vector, watch);
}

static void step_probe(Guesser *guesser, const Watch *watch)
{
    swap_pivot(guesser, guesser->probe, 1);
    memcpy(guesser->trial, guesser->probe, guesser->rows.length);
    descend(guesser, guesser->trial, watch);
}

static void step_walker(Guesser *guesser, const Watch *watch)
{
    swap_pivot(guesser, guesser->walker, TRIES_FOR_A_ZERO);
    descend(guesser, guesser->walker, watch);
}

void guesser_run(Guesser *guesser, const Watch *watch)
{
    const Span *rows = &guesser->rows;
    if (rows->count == 0)
        return;
    const size_t step_work = (size_t)rows->modulus * (size_t)rows->count * (rows->length + 128);
    const size_t steps = 1 + DIGITS_PER_RUN / 2 / step_work;
    for (size_t i = 0; i < steps && !watch_expired(watch); i++)
        step_probe(guesser, watch);
    for (size_t i = 0; i < steps && !watch_expired(watch); i++)
        step_walker(guesser, watch);
}
