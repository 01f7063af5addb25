/* The stages of the loose reader, in the order in which loose.c runs them. */
#ifndef FORMATS_LOOSE_STAGES_H
#define FORMATS_LOOSE_STAGES_H

#include "formats/loose/scan.h"

/* What mail, a log, a prompt or YAML puts before every row. */
void take_off_prefixes(Scan *scan);

void take_off_comments(Scan *scan);

/* Takes the settings and the legend of a line or of its comment. `highest_digit` is that of the
 * rows, or -1. */
void take_statements(Scan *scan, Line *line, int highest_digit);
int find_highest_digit(const Scan *scan);

/* If a list in brackets begins on the line, parses it into the tree and marks its lines as code. */
bool take_literals(Scan *scan, Line *line, Error *error);

void mark_borders(Scan *scan);

/* Finds which characters are cells, and gives each word its role. */
void learn_alphabet(Scan *scan);

void mark_underlines(Scan *scan);
void take_off_labels(Scan *scan);

/* What is left to be judged once the rows are known. */
typedef struct {
    const Line *above, *below; /* the prose that is nearest to the cells */
    const char *wide_space;    /* which might be meant as a dark cell */
    const char *empty_edge;    /* an outer row or column of empty fields, which may be padding */
    const char *underline;     /* a first row that may be a line under the title */
} Doubts;

bool cut_rows(Scan *scan, Doubts *doubts, Error *error);

/* Decides which lines of dashes are rows, and whether empty fields are dark cells. */
void settle_rulers(Scan *scan, Doubts *doubts);
bool settle_empty_fields(Scan *scan, Doubts *doubts, Error *error);

/* Refuses what could as well be another board than the one that was read. */
bool check_doubts(Scan *scan, const Doubts *doubts, Error *error);

#endif
