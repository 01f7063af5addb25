/* Cuts what is left of a text into rows of cells, or names of cells, and passes over its prose. */
#ifndef FORMATS_LOOSE_ROWS_H
#define FORMATS_LOOSE_ROWS_H

#include "formats/loose/token.h"

typedef struct {
    const char *cells; /* characters of the text, digits for words such as "on", and EMPTY_FIELD */
    size_t length;
    const char *at;
    bool after_gap;  /* a blank line parts it from the row before */
    bool after_text; /* a title or a comment does */
    bool has_bars, is_word, in_brackets;
} Row;

typedef struct {
    int first, second; /* the same, if one number was given */
    bool ordered;      /* written WxH; "5 3" could be either way round */
    Place place;       /* line 0 if there is none */
} StatedSize;

/* A line that was passed over, kept in case it was a damaged row. */
typedef struct {
    const char *stray; /* NULL if there is no such line */
    char symbol;       /* that stood there */
    size_t length, longest_run;
    char cells[16];    /* the cell symbols among its characters */
    char in_a_row[32]; /* the most cells that follow one another, in words of their own */
} Prose;

typedef struct {
    Row *rows;
    Token *names;
    char *cells; /* for rows whose cells do not stand side by side in the text */
    size_t row_count, name_count, row_capacity, name_capacity, cell_capacity;
    StatedSize size;
    Prose above, below;     /* the nearest to the cells */
    const char *wide_space; /* which might be meant as a dark cell */
    const char *empty_list; /* as in "lit": [] */
    const char *advice;     /* on how to write cells */
} Rows;

/* A new Rows is all zero but for its advice, and can be used again. */
bool cut_rows(Text *text, Rows *rows, Error *error);
void rows_free(Rows *rows);

/* "5", "5 5", "5,5" or "5x5". */
bool parse_stated_size(const char *text, StatedSize *size);

bool fail_on_stray(Text *text, const Rows *rows, const char *at, char symbol, Error *error);

#endif
