/* A deep coset: one whose lightest vector is as heavy as a local search can make it. */
#ifndef GF2_SHORTEST_DEEPEST_H
#define GF2_SHORTEST_DEEPEST_H

#include "gf2/shortest/coset.h"

enum { DEEPEST_MAX_DIMENSION = 20 };

/* Sets the vector, at each place where a row of the coset has a one, so that it is the lightest of
 * its coset and yet heavy. `effort` is a number of additions, so every machine gets the same. */
void coset_deepen(const Coset *coset, size_t effort);

#endif
