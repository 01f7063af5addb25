#include "engine/border_matrix.h"

#include "base/memory.h"

#include <stdlib.h>

/* Let S add up the left and right neighbours within a row. Chasing a row down only ever applies S
 * and adds, so the matrix M is a polynomial in S: it is symmetric and commutes with S. Since
 * e[j+1] = S e[j] + e[j-1], its rows obey the same rule, and one chase gives them all. */
Grid border_by_polynomial(Sweep *sweep)
{
    const Rules *rules = &sweep->reach->rules;
    Grid matrix = grid_new(rules->width, rules->width),
         presses = grid_new(rules->width, rules->height);
    Word *corner = allocate(matrix.stride, sizeof(Word));
    corner[0] = 1;
    sweep_chase(sweep, corner, NULL, &presses);
    sweep_read_rim(sweep, NULL, &presses, grid_row(&matrix, 0));
    free(corner);
    grid_free(&presses);

    for (int j = 1; j < matrix.height; j++) {
        Word *row = grid_row(&matrix, j);
        bits_add_shifted(row, grid_row(&matrix, j - 1), matrix.stride, 1);
        bits_add_shifted(row, grid_row(&matrix, j - 1), matrix.stride, -1);
        bits_keep(row, matrix.stride, 0, (size_t)matrix.width);
        if (j > 1)
            bits_add(row, grid_row(&matrix, j - 2), matrix.stride);
    }
    return matrix;
}

Grid border_matrix(Sweep *sweep)
{
    return rules_are_plain_wazir(&sweep->reach->rules) ? border_by_polynomial(sweep)
                                                       : border_by_lanes(sweep);
}
