/* Finds the board in a tree. Its rules come only from the keys of the object that holds it. */
#ifndef FORMATS_EXACT_TREE_BOARD_H
#define FORMATS_EXACT_TREE_BOARD_H

#include "formats/exact/tree.h"
#include "formats/sheet.h"

/* Adds the boards of this group to the sheet, and reports the rest of it as skipped. */
bool tree_add_boards(Sheet *sheet, const Value *group, Error *error);

/* The words among some values. */
typedef struct {
    size_t of_cells, others; /* names count as cells */
    size_t characters;       /* in those of cells */
    bool starts_with_other;
} WordCount;

WordCount tree_count_words(const Value *first, const Value *last, int states);

#endif
