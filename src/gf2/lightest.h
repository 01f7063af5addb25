/* The lightest vector of a coset, the one with the fewest ones, by whichever method suits it. */
#ifndef GF2_LIGHTEST_H
#define GF2_LIGHTEST_H

#include "gf2/grid.h"
#include "gf2/watch.h"

/* Makes `vector` as light as it can, and returns whether it is proven the lightest. Each row of
 * the basis must have a one where no other has. A proven result is the same on every machine. */
bool coset_lighten(const Grid *basis, Word *vector, const Watch *watch);

#endif
