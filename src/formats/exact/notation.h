/* The values of holes:, wire, goal: and the like, for lines of text, JSON and flags alike. Each is
 * added to rules whose size and states are settled, holes first. `place` is where the text begins,
 * or no place at all, and an error points at the word at fault. */
#ifndef FORMATS_EXACT_NOTATION_H
#define FORMATS_EXACT_NOTATION_H

#include "rules/puzzle.h"

/* "b2 c3", parted by blanks or commas. */
bool parse_holes(const char *text, Place place, Rules *rules, Error *error);

/* "a3: a3 b3*2", or a shape's "left: sun moon*-1". Only a grid's may be said again, unchanged. */
bool parse_wire(const char *text, Place place, Rules *rules, Error *error);

/* "off", "on", "same", a digit, or lights. It replaces the goal that was there. */
bool parse_goal(const char *text, Place place, Rules *rules, Error *error);

/* These three fill a dark board that was made for the rules. Lit lamps are given by name. Lights
 * are rows for a grid, as in "x.x/.x.", and otherwise a state for each lamp, as in "3 6 1". */
bool parse_lit_names(const char *text, Place place, const Rules *rules, Board *board, Error *error);
bool parse_lights(const char *text, Place place, const Rules *rules, Board *board, Error *error);

/* As write_board writes them: the rows of the grid, even a hidden one, with states from 0. */
bool parse_rows(const char *text, Place place, const Rules *rules, Board *board, Error *error);

/* How many states the lights of a shape have, which gives its size. */
bool count_states(const char *text, Place place, const Rules *rules, size_t *count, Error *error);

/* x, a dot, or a digit as the user numbers the states. Among 1 to 10, a 0 stands for 10. */
bool parse_state(char symbol, Place place, const Rules *rules, int *state, Error *error);

/* Rules as we write them ourselves: "rules: " and rules_describe, then write_cell_rules.
 * On success the caller frees them. */
bool parse_rules_text(const char *text, Rules *rules, Error *error);

#endif
