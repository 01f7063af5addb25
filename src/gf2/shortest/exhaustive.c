#include "gf2/shortest/exhaustive.h"

#include "gf2/kernels.h"
#include "gf2/shortest/walsh.h"

#include <string.h>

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

bool exhaustive_search(const Coset *coset, const Watch *watch)
{
    if (coset->dimension > WALK_LIMIT)
        return walsh_search(coset, watch);
    walk(coset, watch);
    return true;
}

/* Reduces the rows so that each ends later than the one before, in a place where the others are
 * zero, and so is the vector, which comes last. A lower choice then gives a smaller number. */
static void reduce_from_the_end(Word **rows, int dimension, size_t words)
{
    int left = dimension;
    for (size_t at = words; left > 0 && at > 0;) {
        int highest = 0;
        for (int i = 1; i < left; i++)
            highest = rows[i][at - 1] > rows[highest][at - 1] ? i : highest;
        Word *pivot = rows[highest];
        if (pivot[at - 1] == 0) {
            at--;
            continue;
        }
        rows[highest] = rows[--left];
        rows[left] = pivot;
        for (int i = 0; i <= dimension; i++)
            if (i != left && (rows[i][at - 1] ^ pivot[at - 1]) < rows[i][at - 1])
                bits_add(rows[i], pivot, at);
    }
}

bool exhaustive_offer(const Coset *part, const Coset *whole, const Watch *watch)
{
    const int dimension = part->dimension;
    if (dimension > WALSH_MAX_DIMENSION)
        return false;

    Grid vectors = grid_new((int)part->words * WORD_BITS, dimension + 1);
    Word *rows[WALSH_MAX_DIMENSION + 1] = {NULL};
    for (int i = 0; i <= dimension; i++)
        rows[i] = memcpy(grid_row(&vectors, i), i < dimension ? part->rows[i] : part->vector,
                         part->words * sizeof(Word));
    reduce_from_the_end(rows, dimension, part->words);

    Watch silent = *watch;
    silent.improved = NULL;
    const bool complete = walsh_search(
        &(Coset){(const Word **)rows, dimension, rows[dimension], part->words}, &silent);
    coset_offer(whole, rows[dimension], watch);
    grid_free(&vectors);
    return complete;
}

bool exhaustive_lighten(const Grid *basis, Word *vector, const Watch *watch)
{
    if (basis->height <= WALK_LIMIT) {
        const Word *rows[WALK_LIMIT];
        for (int i = 0; i < basis->height; i++)
            rows[i] = grid_row(basis, i);
        return exhaustive_search(&(Coset){rows, basis->height, vector, basis->stride}, watch);
    }

    Split split = coset_split(basis, vector);
    bool proven = true;
    for (size_t i = 0; i < split.count && proven; i++)
        proven = exhaustive_search(&split.parts[i], watch);
    split_free(&split);
    return proven;
}

double exhaustive_cost(const Grid *basis)
{
    Split split = coset_split(basis, NULL);
    double cost = 0;
    for (size_t i = 0; i < split.count; i++) {
        const int dimension = split.parts[i].dimension;
        cost += dimension <= WALSH_MAX_DIMENSION ? ldexp(1, dimension) : INFINITY;
    }
    split_free(&split);
    return cost;
}
