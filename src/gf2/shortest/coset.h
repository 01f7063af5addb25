/* A coset: all the sums of one vector and any rows of a basis. */
#ifndef GF2_SHORTEST_COSET_H
#define GF2_SHORTEST_COSET_H

#include "gf2/grid.h"
#include "gf2/watch.h"

/* Some rows of a basis, and the vector that they may change. */
typedef struct {
    const Word **rows;
    int dimension;
    Word *vector;
    size_t words;
} Coset;

/* Adds row i to the vector for each bit i of `choice`. */
void coset_add_rows(const Coset *coset, Word choice);

/* Likewise for any number of rows, and any vector. */
void coset_add_sum(const Coset *coset, const Word *choice, Word *sum);

/* The places where any row has a one, for the caller to free. */
Word *coset_support(const Coset *coset);

/* Takes another vector of the coset for its own if that is lighter, or as light and a smaller
 * number, with the last place highest. So whichever method finds them, and in whatever order, the
 * same one of the lightest vectors stays. Returns whether it was lighter. */
bool coset_offer(const Coset *coset, const Word *vector, const Watch *watch);

/* Cosets over one vector whose rows have no place in common, so that each can be searched alone. */
typedef struct {
    Coset *parts; /* smallest first */
    size_t count;
    const Word **rows; /* which the parts point into */
} Split;

/* The order of the rows within a part is fixed: exhaustive.h settles ties by it. */
Split coset_split(const Grid *basis, Word *vector);
void split_free(Split *split);

#endif
