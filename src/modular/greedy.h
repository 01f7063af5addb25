/* A guess at a light x for A x = b that needs no kernel, and so suits a very large one. */
#ifndef MODULAR_GREEDY_H
#define MODULAR_GREEDY_H

#include "gf2/watch.h"
#include "modular/sparse_matrix.h"

/* Takes multiples of columns from `rest`, and adds them to `guess`. If `rest` is the sum of a few
 * dozen columns at most, and they overlap little, it is likely to end as zeros. */
void greedy_guess(const Sparse *matrix, int modulus, Digit *rest, Digit *guess, const Watch *watch);

#endif
