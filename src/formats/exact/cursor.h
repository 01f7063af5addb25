/* Goes through one value of our notation, word by word. */
#ifndef FORMATS_EXACT_CURSOR_H
#define FORMATS_EXACT_CURSOR_H

#include "rules/rules.h"

typedef struct {
    const char *start, *next;
    Place place; /* of the start, or no place at all */
} Cursor;

/* Its column counts bytes. */
Place cursor_place(const Cursor *cursor, const char *at);

/* Steps over blanks and commas to the next word, if there is one. */
bool cursor_find_word(Cursor *cursor);

/* Takes a word that could be a name. */
bool cursor_take_name(Cursor *cursor, char name[CELL_NAME_SIZE], Error *error);

/* Takes the colon after the name that begins a line such as `example`. */
bool cursor_take_colon(Cursor *cursor, const char *example, Error *error);

#endif
