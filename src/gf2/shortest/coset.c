#include "gf2/shortest/coset.h"

#include "base/memory.h"
#include "gf2/kernels.h"

#include <stdlib.h>
#include <string.h>

void coset_add_rows(const Coset *coset, Word choice)
{
    for (; choice; choice &= choice - 1)
        bits_add(coset->vector, coset->rows[word_lowest(choice)], coset->words);
}

void coset_add_sum(const Coset *coset, const Word *choice, Word *sum)
{
    enum { STREAMS = 12 }; /* about as many as a processor reads ahead in */
    const size_t lanes = coset->words / LANE_WORDS, tail = lanes * LANE_WORDS;
    const Word *sources[STREAMS] = {sum};
    size_t count = 1;
    for (int i = 0; i < coset->dimension; i++) {
        if (bit_get(choice, (size_t)i)) {
            sources[count++] = coset->rows[i];
            bits_add(sum + tail, coset->rows[i] + tail, coset->words - tail);
        }
        if (count == STREAMS || i == coset->dimension - 1) {
            kernels_fastest()->combine(sum, sources, count, lanes);
            count = 1;
        }
    }
}

static void cover(Word *covered, const Word *row, size_t words)
{
    for (size_t i = 0; i < words; i++)
        covered[i] |= row[i];
}

Word *coset_support(const Coset *coset)
{
    Word *support = allocate(coset->words, sizeof(Word));
    for (int i = 0; i < coset->dimension; i++)
        cover(support, coset->rows[i], coset->words);
    return support;
}

static bool is_smaller(const Word *a, const Word *b, size_t words)
{
    while (words > 0 && a[words - 1] == b[words - 1])
        words--;
    return words > 0 && a[words - 1] < b[words - 1];
}

bool coset_offer(const Coset *coset, const Word *vector, const Watch *watch)
{
    const size_t offered = bits_count(vector, coset->words),
                 held = bits_count(coset->vector, coset->words);
    if (offered < held || (offered == held && is_smaller(vector, coset->vector, coset->words)))
        memcpy(coset->vector, vector, coset->words * sizeof(Word));
    if (offered < held)
        watch_improved(watch);
    return offered < held;
}

static bool overlap(const Word *a, const Word *b, size_t words)
{
    for (size_t i = 0; i < words; i++)
        if (a[i] & b[i])
            return true;
    return false;
}

/* Moves to the front the first row and all that overlap it, directly or through others, and
 * counts them. */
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
            cover(covered, row, words);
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

Split coset_split(const Grid *basis, Word *vector)
{
    const int dimension = basis->height;
    Split split = {.parts = allocate((size_t)dimension, sizeof *split.parts),
                   .rows = allocate((size_t)dimension, sizeof *split.rows)};
    for (int i = 0; i < dimension; i++)
        split.rows[i] = grid_row(basis, i);
    for (int first = 0; first < dimension; first += split.parts[split.count++].dimension) {
        const int size = gather_part(split.rows + first, dimension - first, basis->stride);
        split.parts[split.count] = (Coset){split.rows + first, size, vector, basis->stride};
    }
    qsort(split.parts, split.count, sizeof *split.parts, by_dimension);
    return split;
}

void split_free(Split *split)
{
    free(split->parts);
    free(split->rows);
}
