/* Stages that remove what stands around the cells, in the order in which they run. */
#ifndef FORMATS_LOOSE_FRAME_H
#define FORMATS_LOOSE_FRAME_H

#include "formats/settings.h"

enum { MAX_BRACKET_DEPTH = 8 };

/* LaTeX's "\\" and a string's "\n" part rows, and "\hline" or "\begin{array}" mean nothing.
 * Nor do Python's prompts. */
void strip_escapes(Text *text);

/* Removes one word that begins every row: "> ", "# ", a log's "INFO", YAML's "- ". Returns its
 * first character, or 0. */
char strip_prefix(Text *text);

void strip_comments(Text *text);

/* Borders, rules, code fences, and a bracket round every cell. */
void strip_borders(Text *text);

/* Leaves of JSON, or of a literal in a program, only the brackets and cells of the board. */
bool unwrap_literals(Text *text, Settings *settings, Error *error);

typedef struct {
    bool on_rows;
    size_t columns; /* how many have a label, or 0 */
} Labels;

Labels strip_labels(Text *text);

#endif
