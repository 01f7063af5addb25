/* Ways to part a board's cells into four classes, for the join of gf2/join.h. */
#ifndef LIGHTS_PARITY_H
#define LIGHTS_PARITY_H

#include "gf2/classes.h"

/* For vectors that are laid out as the words of `board`, which must outlive the result. */
Partitions parity_partitions(const Grid *board);

#endif
