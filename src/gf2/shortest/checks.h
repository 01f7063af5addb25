/* The lightest vector of a coset that is given by parity checks instead of a basis. */
#ifndef GF2_SHORTEST_CHECKS_H
#define GF2_SHORTEST_CHECKS_H

#include "gf2/grid.h"
#include "gf2/watch.h"

/* Trades `vector` for the lightest that it can find with the same product with every check, and
 * returns whether that is proven. Each check is a row, with a place that no other has. */
bool checks_lighten(const Grid *checks, Word *vector, const Watch *watch);

#endif
