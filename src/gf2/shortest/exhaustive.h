/* The lightest vector of a coset, by looking at every one. Seeded boards depend on which of several
 * equally light vectors comes out, so that is a contract, and faster methods go in lightest.c. */
#ifndef GF2_SHORTEST_EXHAUSTIVE_H
#define GF2_SHORTEST_EXHAUSTIVE_H

#include "gf2/shortest/coset.h"
#include "gf2/watch.h"

/* Up to this dimension, visiting the vectors one by one beats setting up a transform. */
enum { WALK_LIMIT = 9 };

/* Number each sum by its rows, with bit i for row i. Of the lightest, this picks the first: in
 * Gray-code order up to WALK_LIMIT rows, and in numerical order above. Returns false, with the
 * vector no heavier, if the coset is too large or the watch expires. */
bool exhaustive_search(const Coset *coset, const Watch *watch);

/* Offers `whole` the best vector of `part`, which lies within it, as coset_offer judges them.
 * Returns whether it saw them all. */
bool exhaustive_offer(const Coset *part, const Coset *whole, const Watch *watch);

/* Searches a basis of up to WALK_LIMIT rows as it stands, and a larger one by the parts that
 * coset_split gives. */
bool exhaustive_lighten(const Grid *basis, Word *vector, const Watch *watch);

/* How many vectors exhaustive_lighten looks at, or infinity if a part is too large for it. */
double exhaustive_cost(const Grid *basis);

#endif
