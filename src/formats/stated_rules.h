/* Joins what the user has said about a board with what its text says. Whatever is said twice must
 * be said alike. */
#ifndef FORMATS_STATED_RULES_H
#define FORMATS_STATED_RULES_H

#include "formats/sheet.h"
#include "rules/puzzle.h"

typedef struct {
    Rules rules;     /* the width is 0 unless a size was given */
    ShapeKind shape; /* which the rules do not have yet; their width is its size */
    bool piece_given, states_given;
    const char *holes, *goal; /* the texts of --holes and --goal, or NULL */
    uint32_t lit;             /* the character of a lit cell, or 0 */
    bool guess_lit;           /* where that is unclear, instead of refusing */
    bool guess_graph; /* where a text is no grid but would do as one, instead of saying so */
    bool for_window;
    bool has_settings; /* the text has said something */
} Expectation;

#define NO_EXPECTATION ((Expectation){.rules = {.piece = WAZIR}})

Dialect expected_dialect(const Expectation *expected);

/* The three steps, in order. First the piece, the states and the like. A size whose width and
 * height could be either way round goes to `size`. */
bool expect_settings(Expectation *expected, const Settings *settings, StatedSize *size,
                     Error *error);

bool expect_size(Expectation *expected, int width, int height, Place place, Error *error);

/* Then the holes, the wires and the goal. On success the caller frees the rules. */
bool expect_cell_rules(const Expectation *expected, const Settings *settings, Rules *rules,
                       Error *error);

#endif
