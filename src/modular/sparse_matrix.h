/* A matrix of small counts, mostly zero: for each column, a list of rows. */
#ifndef MODULAR_SPARSE_MATRIX_H
#define MODULAR_SPARSE_MATRIX_H

#include "modular/digits.h"

typedef struct {
    int height, width; /* each at most 65,536 */
    size_t *starts;    /* of each column's list in `entries`, and then the end of the last */
    uint16_t *entries;
    size_t start_capacity, entry_capacity;
} Sparse;

/* Has no columns yet. */
Sparse sparse_new(int height);
void sparse_free(Sparse *matrix);

/* The rows may come in any order. One that is listed twice holds a 2. */
void sparse_add_column(Sparse *matrix, const int *rows, size_t count);

/* `sum` has a digit for each row. */
void sparse_add_multiple(const Sparse *matrix, int column, int times, int modulus, Digit *sum);

Sparse sparse_transposed(const Sparse *matrix);

#endif
