#include "study/reduction.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

Matrix matrix_new(int rows, int columns, int modulus)
{
    return (Matrix){rows, columns, modulus, allocate((size_t)rows, (size_t)columns)};
}

Matrix matrix_clone(const Matrix *matrix)
{
    const Matrix clone = matrix_new(matrix->rows, matrix->columns, matrix->modulus);
    memcpy(clone.digits, matrix->digits, (size_t)matrix->rows * (size_t)matrix->columns);
    return clone;
}

void matrix_free(Matrix *matrix)
{
    free(matrix->digits);
    *matrix = (Matrix){0};
}

void matrix_apply(Matrix *matrix, RowStep step)
{
    Digit *row = matrix_row(matrix, step.row), *other = matrix_row(matrix, step.other);
    for (int x = 0; x < matrix->columns; x++) {
        const Digit before = row[x];
        switch (step.kind) {
        case ROW_SWAP:
            row[x] = other[x];
            other[x] = before;
            break;
        case ROW_SCALE:
            row[x] = (Digit)(before * step.times % matrix->modulus);
            break;
        case ROW_ADD:
            row[x] = (Digit)((before + other[x] * step.times) % matrix->modulus);
            break;
        }
    }
}

static void take_step(Reduction *reduction, RowStep step)
{
    reduction->steps = reserve(reduction->steps, &reduction->step_capacity,
                               reduction->step_count + 1, sizeof step);
    reduction->steps[reduction->step_count++] = step;
    matrix_apply(&reduction->reduced, step);
}

/* The first row from `top` down that is not 0 in the column, or -1. */
static int find_pivot(const Matrix *matrix, int top, int column)
{
    for (int row = top; row < matrix->rows; row++)
        if (matrix_row(matrix, row)[column] != 0)
            return row;
    return -1;
}

/* Leaves a 1 in the first row that has no leading 1 yet, and 0 in all the others. */
static void clear_column(Reduction *reduction, int column)
{
    const Matrix *matrix = &reduction->reduced;
    const int modulus = matrix->modulus, top = reduction->pivot_count;
    const int found = find_pivot(matrix, top, column);
    if (found < 0)
        return;
    if (found != top)
        take_step(reduction, (RowStep){ROW_SWAP, top, found, 1, column});

    const int inverse = digit_steps(0, 1, matrix_row(matrix, top)[column], modulus);
    if (inverse != 1)
        take_step(reduction, (RowStep){ROW_SCALE, top, top, inverse, column});

    for (int row = 0; row < matrix->rows; row++) {
        const int entry = matrix_row(matrix, row)[column];
        if (row != top && entry != 0)
            take_step(reduction, (RowStep){ROW_ADD, row, top, modulus - entry, column});
    }
    reduction->pivots[reduction->pivot_count++] = column;
}

Reduction reduction_new(Matrix start, int columns)
{
    Reduction reduction = {start, matrix_clone(&start),
                           .pivots = allocate((size_t)start.rows, sizeof(int))};
    for (int column = 0; column < columns; column++)
        clear_column(&reduction, column);
    return reduction;
}

void reduction_free(Reduction *reduction)
{
    matrix_free(&reduction->start);
    matrix_free(&reduction->reduced);
    free(reduction->steps);
    free(reduction->pivots);
    *reduction = (Reduction){0};
}

int reduction_pivot_row(const Reduction *reduction, int column)
{
    for (int row = 0; row < reduction->pivot_count; row++)
        if (reduction->pivots[row] == column)
            return row;
    return -1;
}
