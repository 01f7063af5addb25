/* Linear equations A x = b modulo 2 to 10, eliminated once and then solved for any b.
 * A may have any shape. x has a digit for each of its columns, and b for each of its rows. */
#ifndef MODULAR_EQUATIONS_H
#define MODULAR_EQUATIONS_H

#include "gf2/watch.h"
#include "modular/span.h"
#include "modular/sparse_matrix.h"

typedef struct Equations Equations;

typedef enum {
    KERNEL_OF_MATRIX,    /* every x with A x = 0 */
    KERNEL_OF_TRANSPOSE, /* every y with y A = 0 */
} KernelSide;

/* Takes over the matrix. Returns NULL if the watch expires first. */
Equations *equations_new(Sparse matrix, int modulus, const Watch *watch);
void equations_free(Equations *equations);

/* Finds a solution, the same on every machine. If there is none it returns false, and fills
 * `witness`, unless that is NULL, with a y for which y A is 0 and y b is not. */
bool equations_solve(const Equations *equations, const Digit *right_side, Digit *solution,
                     Digit *witness);

/* Returns true, with the solution replaced, if a greedy guess leads to a lighter one. */
bool equations_guess_lighter(const Equations *equations, bool both_ways, Digit *solution,
                             const Watch *watch);

SpanSize equations_kernel_size(const Equations *equations, KernelSide side);

/* Costs about a solution for each generator. Partial if the watch expires first, or past 256 MB. */
Span equations_kernel(const Equations *equations, KernelSide side, const Watch *watch);

#endif
