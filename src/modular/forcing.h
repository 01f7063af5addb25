/* Shrinks sparse equations to a small dense core. An equation with one unknown left forces it.
 * Where none has, some unknowns are declared free. The equations that force nothing are the rim,
 * and the core is what the free unknowns add to the rim once all the rest has been forced. */
#ifndef MODULAR_FORCING_H
#define MODULAR_FORCING_H

#include "gf2/watch.h"
#include "modular/digits.h"
#include "modular/sparse_matrix.h"

typedef struct {
    int row, column;
} ForcedStep;

typedef struct {
    Sparse matrix;
    int modulus;
    ForcedStep *steps;
    int *free_columns, *rim_rows;
    int step_count, free_count, rim_count;
} Forcing;

/* Takes over the matrix. */
Forcing forcing_new(Sparse matrix, int modulus);
void forcing_free(Forcing *forcing);

/* Fills in the core, which has a row for each of the rim. Returns false if the watch expires. */
bool forcing_core(const Forcing *forcing, Digit *core, size_t stride, const Watch *watch);

/* Completes the free unknowns to an x that meets A x = b off the rim, and gives b - A x on the
 * rim. The free unknowns or b may be NULL for zeros, and either result if it is not wanted. */
void forcing_forward(const Forcing *forcing, const Digit *free_unknowns, const Digit *right_side,
                     Digit *solution, Digit *rim);

/* Completes weights on the rim to a y for which y A is 0 in every forced column. */
void forcing_backward(const Forcing *forcing, const Digit *rim, Digit *weights);

#endif
