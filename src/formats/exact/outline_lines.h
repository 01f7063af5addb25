/* The lines of a text in our notation, for those who make an outline of them. */
#ifndef FORMATS_EXACT_OUTLINE_LINES_H
#define FORMATS_EXACT_OUTLINE_LINES_H

#include "formats/exact/outline.h"

typedef enum {
    LINE_RULES,
    LINE_HOLES,
    LINE_GOAL,
    LINE_LAMPS,
    LINE_START,
    LINE_LIT,
    LINE_BUTTON, /* from here on, a name stands between the word and the colon */
    LINE_WIRE,
    LINE_EDGE,
    LINE_OTHER,
} LineKind;

/* In a line of a batch, semicolons part the lines too. To visit them all:
 *
 *     for (OutlineLine line = before_lines(sheet); next_line(&line);) */
typedef struct {
    const char *ends; /* the characters that end a line's value */
    const char *next; /* where the line after it begins */
    LineKind kind;
    Slice value; /* without its comment; all of a line that is not ours */
} OutlineLine;

OutlineLine before_lines(const Sheet *sheet);
bool next_line(OutlineLine *line);

/* Steps to the next line that is neither ours nor empty. */
bool next_other_line(OutlineLine *line);

/* Names are copied exactly. Elsewhere a character's ASCII likeness serves better.
 * Returns the copy. */
char *outline_add(Settings *settings, SettingKey key, Text *text, Slice value, bool has_names);

/* The other lines, in outline_graph.c and outline_figure.c. */
bool outline_take_graph(Outline *outline, Sheet *sheet, Error *error);
bool outline_take_figure(Outline *outline, Sheet *sheet, Error *error);

#endif
