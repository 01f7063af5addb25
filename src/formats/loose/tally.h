/* What a line is made of. */
#ifndef FORMATS_LOOSE_TALLY_H
#define FORMATS_LOOSE_TALLY_H

#include "formats/lit_symbol.h"
#include "formats/loose/scan.h"

/* ---- Before the alphabet is known ---- */

typedef struct {
    size_t cell_words, other_words;
    size_t cell_characters, other_characters;
} Glance;

bool token_looks_like_cells(const Scan *scan, const Line *line, const Token *token);
Glance glance_at(const Scan *scan, const Line *line);

static inline bool is_mostly_cells(const Glance *glance)
{
    return glance->cell_characters > glance->other_characters;
}

/* "-----" or "#####": a row, or a line drawn across the page. */
bool is_ruler(Slice cells);

/* ---- Afterwards ---- */

typedef struct {
    size_t cells, names;
    size_t cell_words, other_words;
    size_t fields;     /* across a table, the empty ones too */
    const char *stray; /* the first character that is no part of a cell or a name */
} Tally;

Tally tally_of(const Scan *scan, const Line *line);

static inline bool has_words(const Tally *tally)
{
    return tally->cell_words + tally->other_words + tally->names > 0;
}

static inline bool is_symbol(const Scan *scan, char c)
{
    return scan->alphabet[(unsigned char)c];
}

/* The first character of a word that is no cell, or NULL. */
const char *find_stray(const Scan *scan, const Token *word);

/* Without blanks, brackets and separators. */
size_t written_length(Slice text);

/* Tells a title or a remark from a row of cells with a slip in it. */
bool is_prose(const Scan *scan, const Line *line);

/* The symbols of the sheet's rows, with letters in lower case. */
Symbols list_symbols(const Sheet *sheet, bool with_rulers);

#endif
