/* Finds and proves a vector with few ones, however many rows there are: the method of Brouwer and
 * Zimmermann. */
#ifndef GF2_SHORTEST_SPARSE_H
#define GF2_SHORTEST_SPARSE_H

#include "gf2/shortest/coset.h"

/* Offers vectors to the coset, and returns whether the lightest was among them. It looks for a
 * moment in any case, and goes on only if the proof will cost less than `rival` and end in time. */
bool sparse_search(const Coset *coset, double rival, const Watch *watch);

/* Whether the coset's vector is so light that the proof might end in time. */
bool sparse_is_feasible(const Coset *coset, const Watch *watch);

#endif
