#include "gf2/coset.h"

#include "base/memory.h"

#include <stdlib.h>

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
