#include "modular/sparse_matrix.h"

#include "base/memory.h"

#include <stdlib.h>

Sparse sparse_new(int height)
{
    return (Sparse){.height = height, .starts = allocate(1, sizeof(size_t)), .start_capacity = 1};
}

void sparse_free(Sparse *matrix)
{
    free(matrix->starts);
    free(matrix->entries);
    *matrix = (Sparse){0};
}

void sparse_add_column(Sparse *matrix, const int *rows, size_t count)
{
    const size_t start = matrix->starts[matrix->width];
    matrix->entries =
        reserve(matrix->entries, &matrix->entry_capacity, start + count, sizeof *matrix->entries);
    for (size_t i = 0; i < count; i++)
        matrix->entries[start + i] = (uint16_t)rows[i];
    matrix->starts = reserve(matrix->starts, &matrix->start_capacity, (size_t)matrix->width + 2,
                             sizeof *matrix->starts);
    matrix->starts[++matrix->width] = start + count;
}

void sparse_add_multiple(const Sparse *matrix, int column, int times, int modulus, Digit *sum)
{
    for (size_t at = matrix->starts[column]; times && at < matrix->starts[column + 1]; at++) {
        Digit *digit = &sum[matrix->entries[at]];
        *digit = (Digit)((*digit + times) % modulus);
    }
}

Sparse sparse_transposed(const Sparse *matrix)
{
    const size_t total = matrix->starts[matrix->width], lists = (size_t)matrix->height;
    size_t *starts = allocate(lists + 1, sizeof *starts);
    uint16_t *entries = allocate(total, sizeof *entries);

    /* Each start begins as the end of its list, which is then filled backwards. */
    for (size_t at = 0; at < total; at++)
        starts[matrix->entries[at]]++;
    for (size_t i = 0; i < lists; i++)
        starts[i + 1] += starts[i];
    for (int column = matrix->width - 1; column >= 0; column--)
        for (size_t at = matrix->starts[column]; at < matrix->starts[column + 1]; at++)
            entries[--starts[matrix->entries[at]]] = (uint16_t)column;
    return (Sparse){matrix->width, matrix->height, starts, entries, lists + 1, total};
}
