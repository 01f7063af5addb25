/* What people say in words about their cells: a legend, or a number of states. */
#ifndef FORMATS_LOOSE_PHRASES_H
#define FORMATS_LOOSE_PHRASES_H

#include "formats/sheet.h"

/* Takes "0 = on, 1 = off" and the like, and returns where that begins, or else NULL. One entry
 * alone could be a title, "Stage 1 = dark", so it must fill its clause, or if `whole` all of the
 * text. */
const char *phrase_take_legend(Sheet *sheet, Slice text, bool whole);

/* Adds that a symbol means a word such as "on". False if it is no such word. */
bool legend_add(Sheet *sheet, const char *symbol, Slice word);

typedef struct {
    int states;                /* 0 if the text gives no number of them, or denies it */
    bool is_explicit;          /* "colours: 3", or "0 = off, 1 = red, 2 = green" */
    size_t words, other_words; /* the others are no part of a phrase such as "a 3-state puzzle" */
} StatesPhrase;

StatesPhrase phrase_states(Slice text);

/* As in "Rules: press a cell to toggle it". */
bool is_sentence(Slice value);

#endif
