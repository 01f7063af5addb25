/* Numbers for the buttons and the lamps: the columns and the rows of the matrix of presses. They
 * go along the board's shorter side, which keeps the entries near the diagonal. */
#ifndef ENGINE_INDEXING_H
#define ENGINE_INDEXING_H

#include "rules/reach.h"

typedef struct {
    Cell *cells;
    int count;
} CellList;

typedef struct {
    CellList buttons, lamps;
    int *row_of; /* for each lamp, by its cell_number */
} Indexing;

Indexing indexing_new(const Rules *rules);
void indexing_free(Indexing *indexing);

/* Lists each row of a column as often as its step, and returns how many: at most reach->widest. */
size_t indexing_column(const Indexing *indexing, const Reach *reach, int column, int *rows);

#endif
