/* Gives an outline its meaning as a puzzle, as sheet_puzzle.h does a sheet. */
#ifndef FORMATS_OUTLINE_PUZZLE_H
#define FORMATS_OUTLINE_PUZZLE_H

#include "formats/exact/outline.h"
#include "formats/stated_rules.h"

/* On success the caller frees the puzzle. */
bool puzzle_from_outline(Outline *outline, Text *text, const Expectation *given, Puzzle *puzzle,
                         Error *error);

/* Only one step of that: adds its graph6 and its edges to its draft. */
bool outline_draft_graph(Outline *outline, Text *text, Error *error);

#endif
