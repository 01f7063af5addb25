/* A shape while the lines that make it are still being read. Texts and places are as in notation.h.
 */
#ifndef FORMATS_EXACT_SHAPE_DRAFT_H
#define FORMATS_EXACT_SHAPE_DRAFT_H

#include "rules/rules.h"

/* A new one is all zero. */
typedef struct {
    ShapeKind kind;
    int size; /* of a figure, or 0 */
    Names names;
    int listed; /* the lamps of the lamps: line, which comes before all buttons and edges */
    Edge *edges;
    size_t edge_count, edge_capacity;
} ShapeDraft;

void draft_free(ShapeDraft *draft);

/* "ring", in either case. */
bool parse_shape_kind(const char *text, ShapeKind *kind, Error *error);

/* Takes "hexagon 3" or "list" off the front of a rules line. Any other line is left as it is. */
bool draft_take_shape(ShapeDraft *draft, const char **rules_line, Error *error);

/* Takes a figure's size from the width of rules that have one, as --size gives it. */
bool draft_take_size(ShapeDraft *draft, const Rules *rules, Error *error);

/* "sun moon star", or "6" for 1 to 6. */
bool draft_lamps(ShapeDraft *draft, const char *text, Place place, Error *error);

/* "left: sun moon*2". It takes only the button's name, and parse_wire the rest, later. */
bool draft_button(ShapeDraft *draft, const char *text, Place place, Error *error);

/* "hall: kitchen study", or "hall kitchen" from an edge list, where one name alone is a vertex. */
bool draft_edges(ShapeDraft *draft, const char *text, Place place, Error *error);
void draft_add_edge(ShapeDraft *draft, Edge edge);

/* Gives the rules their shape. `place` is for what is wrong with the whole. */
bool draft_finish(ShapeDraft *draft, Place place, Rules *rules, Error *error);

#endif
