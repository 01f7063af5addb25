/* Gauss-Jordan elimination as it is taught, one row operation at a time, with a record of them all.
 * It is for showing: gf2/ and modular/ do the solving, and far faster. */
#ifndef STUDY_REDUCTION_H
#define STUDY_REDUCTION_H

#include "modular/digits.h"

typedef struct {
    int rows, columns, modulus;
    Digit *digits; /* row by row */
} Matrix;

/* Every entry 0. */
Matrix matrix_new(int rows, int columns, int modulus);
Matrix matrix_clone(const Matrix *matrix);

/* Accepts a zeroed one. */
void matrix_free(Matrix *matrix);

static inline Digit *matrix_row(const Matrix *matrix, int row)
{
    return matrix->digits + (size_t)row * (size_t)matrix->columns;
}

typedef enum {
    ROW_SWAP,  /* `row` and `other` change places */
    ROW_SCALE, /* `row` is multiplied by `times` */
    ROW_ADD,   /* `row` gains `times` times `other` */
} RowStepKind;

typedef struct {
    RowStepKind kind;
    int row, other, times;
    int column; /* that it helps to clear */
} RowStep;

void matrix_apply(Matrix *matrix, RowStep step);

typedef struct {
    Matrix start, reduced;
    RowStep *steps; /* column by column: perhaps a swap, perhaps a scaling, then the additions */
    size_t step_count, step_capacity;
    int *pivots; /* for each of the first rows, the column of its leading 1 */
    int pivot_count;
} Reduction;

/* Takes over the matrix, whose modulus is prime, and reduces its first so many columns. Any others
 * are only carried along. */
Reduction reduction_new(Matrix start, int columns);

/* Accepts a zeroed one. */
void reduction_free(Reduction *reduction);

/* The row whose leading 1 is in that column, or -1. */
int reduction_pivot_row(const Reduction *reduction, int column);

#endif
