/* Which characters are cells, and which of them is the lit one. */
#ifndef FORMATS_LOOSE_SYMBOL_H
#define FORMATS_LOOSE_SYMBOL_H

#include "formats/settings.h"

enum { EMPTY_FIELD = ' ' };

/* What the text's legend and the user say of the symbols. */
typedef struct {
    char lit[8], dark[8];
    const char *place; /* NULL if the text has no legend */
    char chosen;       /* with --lit, or 0 */
} Legend;

/* Makes a character a cell, even one that would part cells, and returns its symbol. */
char allow_symbol(Text *text, char c);

void allow_usual_symbols(Text *text);

/* Takes "0 = on, 1 = off" and the like, from comments too. */
void take_legend(Text *text, Settings *settings, Legend *legend);

/* Allows the two characters that fill the text, if they are not the usual ones. */
void learn_symbols(Text *text, bool one_is_chosen);

bool is_dark(const Text *text, char symbol);

typedef enum { LIT_USUAL, LIT_CHOSEN, LIT_GUESSED } Certainty;

/* Sets `lit` to one of a board's one or two symbols, or to 0 if it is all dark. The rarer is the
 * second. False if the legend does not fit. */
bool find_lit(Text *text, const Legend *legend, const char symbols[2], char *lit,
              Certainty *certainty, Error *error);

/* "'x'", or "a blank". */
typedef struct {
    char text[16];
} SymbolName;

SymbolName symbol_name(const Text *text, char symbol);

#endif
