/* What one word can be, in any notation. */
#ifndef FORMATS_WORDS_H
#define FORMATS_WORDS_H

#include "base/slice.h"

#define USUAL_SYMBOLS "01xXoO#*.-_~"

/* The digit of a word that spells out one cell (true, off, 1.0, 0.000e+00), otherwise 0. Numbers in
 * a program's list have more forms: 1. and 1L and 0u8. */
char spelt_cell(Slice word, bool in_list);

/* Whether the word names a cell, as c3 does. */
bool is_cell_name(Slice word);

/* Whether it could be cells, whichever the symbols are: "x.x", "YNN" and "210" could, "is" and
 * "Level" not. Digits count below the number of states. */
bool looks_like_cells(Slice word, int states);

/* Huge boards are mostly a series such as "1, 0, 0, 1", which a reader may take in one piece. This
 * is the one that begins here, up to its last cell. */
Slice series_at(const char *at);

/* From one cell of a series to the next: 2 or 3 characters. */
static inline size_t series_step(Slice series)
{
    return slice_length(series) > 2 && series.from[2] == ' ' ? 3 : 2;
}

/* Items in a row before a reader looks for a series, so that no label or size can be in one. */
enum { ITEMS_BEFORE_SERIES = 64 };

#endif
