/* The lightest vector of a coset: of all sums of one vector and any rows of a basis, the one
 * with the fewest ones. */
#ifndef GF2_COSET_H
#define GF2_COSET_H

#include "gf2/grid.h"

/* How a long search stays in touch with its caller. The functions may be NULL. */
typedef struct {
    double deadline;  /* a proof that cannot end by then is abandoned; may be NEVER */
    bool keep_trying; /* without a proof, go on improving until the deadline or `stopped` */
    void *context;
    bool (*stopped)(void *context);
    void (*improved)(void *context); /* the vector has just become lighter */
    void (*progress)(void *context, double share);
} Watch;

bool watch_expired(const Watch *watch);
void watch_improved(const Watch *watch);

/* Some rows of a basis, and the vector that they may change. */
typedef struct {
    const Word **rows;
    int dimension;
    Word *vector;
    size_t words;
} Coset;

/* Adds row i to the vector for each bit i of `choice`. */
void coset_add_rows(const Coset *coset, Word choice);

/* Makes `vector` as light as it can, and returns whether it is proven the lightest. Each row of
 * the basis must have a one where no other has. A proven result is the same on every machine. */
bool coset_lighten(const Grid *basis, Word *vector, const Watch *watch);

#endif
