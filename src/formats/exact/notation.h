/* The values of holes:, wire and goal:, for lines of text, JSON and flags alike. Each is added to
 * rules whose size and states are settled, holes first. `place` is where the text begins, or no
 * place at all, and an error points at the word at fault. */
#ifndef FORMATS_EXACT_NOTATION_H
#define FORMATS_EXACT_NOTATION_H

#include "rules/puzzle.h"

/* "b2 c3", parted by blanks or commas. */
bool parse_holes(const char *text, Place place, Rules *rules, Error *error);

/* "a3: a3 b3 a2". A second wire for a cell must be the same as the first. */
bool parse_wire(const char *text, Place place, Rules *rules, Error *error);

/* "off", "on", "same", a digit, or rows. It replaces the goal that was there. */
bool parse_goal(const char *text, Place place, Rules *rules, Error *error);

/* "x.x/.x." or "012/210", as write_board writes them, into a board made for these rules. */
bool parse_rows(const char *text, Place place, const Rules *rules, Board *board, Error *error);

/* Rules as we write them ourselves: a rules: line with the size, then any of the other lines.
 * On success the caller frees them. */
bool parse_rules_text(const char *text, Rules *rules, Error *error);

#endif
