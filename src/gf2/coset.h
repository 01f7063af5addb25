/* A coset: all the sums of one vector and any rows of a basis. */
#ifndef GF2_COSET_H
#define GF2_COSET_H

#include "gf2/grid.h"

/* Some rows of a basis, and the vector that they may change. */
typedef struct {
    const Word **rows;
    int dimension;
    Word *vector;
    size_t words;
} Coset;

/* Adds row i to the vector for each bit i of `choice`. */
void coset_add_rows(const Coset *coset, Word choice);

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
