/* A few pivot rows, to be cancelled from many other rows at once. */
#ifndef MODULAR_PANEL_H
#define MODULAR_PANEL_H

#include "modular/digits.h"

enum {
    PANEL_TABLES = 14,    /* so many digits and one more add up to what lanes_reduce() takes */
    PANEL_MAX_PIVOTS = 96 /* six for each table, rounded up to whole lanes */
};

typedef struct {
    int modulus;   /* a prime power */
    size_t stride; /* of every row: whole cache lines */
    int group;     /* pivots to a table */
    int capacity, count;
    int columns[PANEL_MAX_PIVOTS];
    Digit cancel[PANEL_MAX_PIVOTS][MAX_MODULUS];        /* how many of the pivot cancel a digit */
    Digit crossing[PANEL_MAX_PIVOTS][PANEL_MAX_PIVOTS]; /* each row, in the pivots' columns */
    Digit *rows;       /* each is zero in the columns of all pivots before it, of any panel */
    size_t table_size; /* in sums */
} PivotPanel;

/* For a matrix with this many rows. */
PivotPanel *panel_new(int modulus, size_t stride, int height);
void panel_free(PivotPanel *panel);

/* Where the next pivot row is to be put. */
Digit *panel_next_row(const PivotPanel *panel);

/* Admits that row. Its digit in `column` must divide all that it will be asked to cancel. */
void panel_admit(PivotPanel *panel, int column);

/* Each of these adds to a row the multiples of the pivot rows that cancel its digits in their
 * columns, and then notes each multiple in the place of the digit. The pivot rows must be zero
 * before `first`. */
void panel_reduce_row(const PivotPanel *panel, Digit *row, size_t first);
void panel_reduce_rows(const PivotPanel *panel, Digit *const *rows, size_t count, size_t first);

#endif
