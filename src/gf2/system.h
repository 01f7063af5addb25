/* A square system of linear equations, eliminated once and then solved for any right-hand side. */
#ifndef GF2_SYSTEM_H
#define GF2_SYSTEM_H

#include "gf2/grid.h"

/* What elimination did within one word's worth of columns. */
typedef struct {
    int first_row;                /* of its pivot rows, which stand in the order they were found */
    int count;                    /* of pivots */
    Word columns;                 /* that have a pivot */
    uint8_t column_of[WORD_BITS]; /* for each pivot row */
    Word mix[WORD_BITS]; /* for each pivot row: the rows, as found, that were summed to make it */
} Panel;

typedef struct {
    /* From its panel on, a pivot row holds the echelon form. Every word to the left of that
     * still says which earlier pivot rows were added to the row. */
    Grid matrix;
    Panel *panels;
    int *origin; /* for each row, the equation that it began as */
    int rank;
    Word *scratch;
} System;

/* Takes over the matrix, which has a row for each equation, and eliminates it. */
System system_new(Grid matrix);
void system_free(System *system);

static inline int system_nullity(const System *system)
{
    return system->matrix.width - system->rank;
}

/* Finds the solution whose free unknowns are all zero, or returns false if there is none. */
bool system_solve(System *system, const Word *right_side, Word *solution);

/* The solution for a zero right-hand side whose i-th free unknown is bit i of `choice`. */
void system_null_vector(System *system, const Word *choice, Word *solution);

#endif
