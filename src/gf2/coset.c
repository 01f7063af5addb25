/* Splits a coset into independent parts and picks a method for each. */
#include "gf2/coset.h"

#include "base/clock.h"
#include "base/memory.h"
#include "gf2/decoder.h"
#include "gf2/kernels.h"
#include "gf2/walsh.h"

#include <stdlib.h>
#include <string.h>

enum {
    WALK_LIMIT = 9,   /* up to this dimension, visiting every vector beats setting up a transform */
    QUICK_PROOF = 32, /* above it, guess first, so that an interruption finds a good answer */
};

bool watch_expired(const Watch *watch)
{
    return (watch->stopped && watch->stopped(watch->context)) || clock_now() >= watch->deadline;
}

void watch_improved(const Watch *watch)
{
    if (watch->improved)
        watch->improved(watch->context);
}

/* In Gray-code order each vector differs from the last by one row. */
static void walk(const Coset *coset, const Watch *watch)
{
    const Kernels *kernels = kernels_fastest();
    size_t lightest = bits_count(coset->vector, coset->words);
    Word best = 0, here = 0;
    for (Word step = 1; step < (Word)1 << coset->dimension; step++) {
        const Word *row = coset->rows[word_lowest(step)];
        const size_t weight = kernels->distance(coset->vector, row, coset->words);
        bits_add(coset->vector, row, coset->words);
        here = step ^ step >> 1;
        if (weight < lightest) {
            lightest = weight;
            best = here;
        }
    }
    coset_add_rows(coset, here ^ best);
    if (best)
        watch_improved(watch);
}

void coset_add_rows(const Coset *coset, Word choice)
{
    for (; choice; choice &= choice - 1)
        bits_add(coset->vector, coset->rows[word_lowest(choice)], coset->words);
}

static bool overlap(const Word *a, const Word *b, size_t words)
{
    for (size_t i = 0; i < words; i++)
        if (a[i] & b[i])
            return true;
    return false;
}

/* Moves to the front every row that a chain of shared ones links to the first, and counts them. */
static int gather_part(const Word **rows, int count, size_t words)
{
    Word *covered = allocate(words, sizeof(Word));
    int size = 0;
    for (int before = -1; size != before;) {
        before = size;
        for (int i = size; i < count; i++) {
            const Word *row = rows[i];
            if (size > 0 && !overlap(row, covered, words))
                continue;
            for (size_t at = 0; at < words; at++)
                covered[at] |= row[at];
            rows[i] = rows[size];
            rows[size++] = row;
        }
    }
    free(covered);
    return size;
}

static int by_dimension(const void *a, const void *b)
{
    const Coset *first = a, *second = b;
    return first->dimension - second->dimension;
}

/* Takes turns at the parts: once each, or until the watch expires. */
static void guess(const Coset *parts, size_t count, bool once, const Watch *watch)
{
    Decoder *decoders = allocate(count, sizeof *decoders);
    for (size_t i = 0; i < count; i++)
        decoders[i] = decoder_new(&parts[i]);
    do {
        for (size_t i = 0; i < count; i++)
            decoder_run(&decoders[i], watch);
    } while (!once && !watch_expired(watch));
    for (size_t i = 0; i < count; i++)
        decoder_free(&decoders[i]);
    free(decoders);
}

static bool lighten_parts(Coset *parts, size_t count, const Watch *watch)
{
    size_t proven = 0;
    qsort(parts, count, sizeof *parts, by_dimension);
    for (bool guessed = false; proven < count; proven++) {
        const Coset *part = &parts[proven];
        if (part->dimension > QUICK_PROOF && watch->keep_trying && !guessed) {
            guess(part, count - proven, true, watch);
            guessed = true;
        }
        if (part->dimension <= WALK_LIMIT)
            walk(part, watch);
        else if (!walsh_search(part, watch))
            break; /* and the larger parts are no easier */
    }
    if (proven < count && watch->keep_trying && !watch_expired(watch))
        guess(parts + proven, count - proven, false, watch);
    return proven == count;
}

bool coset_lighten(const Grid *basis, Word *vector, const Watch *watch)
{
    const int dimension = basis->height;
    if (dimension <= WALK_LIMIT) {
        const Word *few[WALK_LIMIT];
        for (int i = 0; i < dimension; i++)
            few[i] = grid_row(basis, i);
        walk(&(Coset){few, dimension, vector, basis->stride}, watch);
        return true;
    }

    const Word **rows = allocate((size_t)dimension, sizeof *rows);
    Coset *parts = allocate((size_t)dimension, sizeof *parts);
    size_t count = 0;
    for (int i = 0; i < dimension; i++)
        rows[i] = grid_row(basis, i);
    for (int first = 0; first < dimension; first += parts[count++].dimension) {
        const int size = gather_part(rows + first, dimension - first, basis->stride);
        parts[count] = (Coset){rows + first, size, vector, basis->stride};
    }
    const bool proven = lighten_parts(parts, count, watch);
    free(parts);
    free(rows);
    return proven;
}
