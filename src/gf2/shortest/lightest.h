/* The lightest vector of a coset, the one with the fewest ones, by whichever method suits it. */
#ifndef GF2_SHORTEST_LIGHTEST_H
#define GF2_SHORTEST_LIGHTEST_H

#include "gf2/shortest/classes.h"

/* Makes `vector` as light as it can, and returns whether it is proven the lightest. The rows of the
 * basis must be independent. A proven result is the same on every machine, whatever the deadline
 * and the clues. */
bool coset_lighten(const Grid *basis, Word *vector, const Clues *clues, const Watch *watch);

#endif
