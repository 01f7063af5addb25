/* Reads a puzzle that is no grid: a list, a figure or a graph. */
#ifndef FORMATS_READ_SHAPE_H
#define FORMATS_READ_SHAPE_H

#include "formats/stated_rules.h"

/* Whether a flag, the sheet's text or the settings above it, which may be NULL, say that it is one.
 */
bool is_shape_text(const Sheet *sheet, const Settings *standing, const Expectation *expected);

/* Whether the text would do as graph6, or as edges of which some meet, though nothing says so. */
bool looks_like_graph(Sheet *sheet);

/* From the sheet's text, and any settings that stand above it. The caller frees the puzzle. */
bool read_shape(Sheet *sheet, const Settings *standing, const Expectation *given, Puzzle *puzzle,
                Error *error);

#endif
