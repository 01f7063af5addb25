/* What a text says of a puzzle that is no grid, sorted by kind but not yet understood. It is to a
 * shape what a Sheet is to a grid. Values keep the user's own characters, as UTF-8. */
#ifndef FORMATS_EXACT_OUTLINE_H
#define FORMATS_EXACT_OUTLINE_H

#include "formats/exact/shape_draft.h"
#include "formats/exact/tree.h"
#include "formats/sheet.h"

/* A new one is all zero. */
typedef struct {
    Settings settings; /* those that a grid may have too; a button is a wire */
    Settings lamps, edges, lit;
    Settings start;     /* a state for each lamp: a start: line, or the rows of a figure */
    Slice graph6;       /* or NULL */
    bool repeats_shape; /* its buttons include those that only do what the shape says */
    ShapeDraft draft;   /* at first only the kind and the size */
} Outline;

void outline_free(Outline *outline);

/* ---- From our notation, an edge list or graph6 ---- */

/* Whether the lines state a list, or name a shape in their rules. */
bool lines_state_shape(const Sheet *sheet);

/* Whether they have at least one of the two kinds of line that a list needs. */
bool lines_begin_list(const Sheet *sheet);

/* "ring" or "list", but not "grid". */
bool is_shape_word(Slice word);
bool rules_line_names_shape(Slice rules);

/* Whether they say nothing but rules:, holes: and goal:. */
bool lines_are_settings(const Sheet *sheet);

/* Takes our own lines, and then the others as its kind of shape has them. */
void outline_take_own_lines(Outline *outline, Sheet *sheet);
bool outline_take_other_lines(Outline *outline, Sheet *sheet, Error *error);

/* ---- From JSON ---- */

/* Whether it is an object with our keys for a list or a shape. */
bool json_states_shape(const Value *object);
bool outline_take_json(Outline *outline, Sheet *sheet, const Value *object, Error *error);

#endif
