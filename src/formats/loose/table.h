/* The reader's pipeline, from a text to its settings and its one block of cells. Boards and Stones
 * positions are both read through it, and then given a meaning. */
#ifndef FORMATS_LOOSE_TABLE_H
#define FORMATS_LOOSE_TABLE_H

#include "formats/loose/frame.h"
#include "formats/loose/rows.h"
#include "formats/loose/symbol.h"

/* What is known before the text is read. */
typedef struct {
    bool triangle; /* of Stones: rows differ in length, and the symbols are fixed */
    bool one_line; /* semicolons part our own lines */
    int states;
    uint32_t lit; /* a character, or 0 */
    int width;    /* or 0 */
} Dialect;

/* A new one is all zero, and can be used again. */
typedef struct {
    Text text;
    Settings settings;
    Legend legend;
    Rows body;
    Labels labels;
    bool had_prefix;
    char symbols[24];       /* of the cells, in order of appearance */
    const char *empty_edge; /* an outer row or column of empty fields, which may be padding */
    const char *underline;  /* a first row that may be a line under the title */
} Table;

/* Forgets all but the text. */
void table_begin(Table *table, const Dialect *dialect);

/* Reads what `table->text` holds. */
bool table_read(Table *table, const Dialect *dialect, Error *error);
void table_free(Table *table);

/* Whether the text had nothing but blanks, comments, settings and a legend. What was skipped is
 * excused if the text began with a comment's mark. */
bool table_is_blank(const Table *table, bool commented);

/* Reports a table without cells, with the likeliest cause. `wanted` is "board" or "position". */
bool table_check_content(Table *table, const char *wanted, Error *error);

/* How many cells have this symbol, and where the first of them is. */
size_t table_count(Table *table, char symbol, Place *first);

Place table_place(Table *table, const Row *row, size_t index);

#endif
