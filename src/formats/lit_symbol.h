/* Which of a board's two symbols is the lit one. */
#ifndef FORMATS_LIT_SYMBOL_H
#define FORMATS_LIT_SYMBOL_H

#include "base/string.h"
#include "formats/sheet.h"

/* The symbols of a board, in order of appearance. A letter is one symbol in either case, unless
 * its two cases are all that there is. */
typedef struct {
    char list[24];
    bool keeps_case;
    Block block;
    bool seen[256]; /* as they are written */
} Symbols;

Symbols symbols_of(Block block);

/* For one who lists only some rows. Letters are in lower case, and an empty field is only seen. */
void symbols_add(Symbols *symbols, Slice cells);

static inline char symbol_of(const Symbols *symbols, char cell)
{
    return (char)(symbols->keeps_case ? cell : to_lower(cell));
}

/* Where a symbol first stands, and how it is written there. */
typedef struct {
    Place place;
    char written;
    Quotation quoted;
    size_t count;
} Occurrence;

Occurrence find_symbol(Sheet *sheet, const Symbols *symbols, char symbol);

bool is_dark_symbol(const Text *text, char symbol);

/* Refuses a third symbol, and a digit that two states do not have. */
bool check_two_symbols(Sheet *sheet, const Symbols *symbols, Error *error);

/* Sets `lit` to one of the symbols, or to 0 if the board is all dark. --lit decides, then a legend,
 * then how bright the symbols look. Where that leaves it open, it guesses or refuses. */
bool choose_lit(Sheet *sheet, const Symbols *symbols, bool may_guess, char *lit, Error *error);

#endif
