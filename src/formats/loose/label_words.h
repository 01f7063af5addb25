/* What a label looks like, and a line of them. */
#ifndef FORMATS_LOOSE_LABEL_WORDS_H
#define FORMATS_LOOSE_LABEL_WORDS_H

#include "formats/loose/scan.h"

/* "3", "C", "r3", "Row 3:", "[3,]" or "**3**". */
typedef struct {
    const Token *first, *end; /* NULL if there is none */
    Slice name;               /* its number or its letters */
    int value;
    bool is_lettered;
    bool could_be_cells;
} Label;

Label label_at(const Scan *scan, const Line *line, const Token *token);

/* Labels that count up from 0, 1 or A, and fill their line but for a title in its corner. */
typedef struct {
    size_t count; /* 0 if the line is no header */
    Label first;
    bool could_be_cells;
    bool runs_together; /* as in "abcde" */
} Header;

Header header_of(const Scan *scan, const Line *line);

#endif
