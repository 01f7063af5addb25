/* A list as a table: a column for each lamp, and a row for each cell that has a wire, even an empty
 * one. rules_step and rules_set_step read and write its entries. */
#ifndef RULES_LIST_H
#define RULES_LIST_H

#include "rules/puzzle.h"

static inline int list_button_count(const Rules *rules)
{
    return (int)rules_wire_count(rules);
}

/* The button of a row, from 0. Lamp i is cell_at(rules, i). */
Cell list_button(const Rules *rules, int row);

/* Turns any puzzle into a list with the same names and presses, and without its holes. */
void puzzle_make_list(Puzzle *puzzle);

/* Adds or removes at the end, and keeps the rest. New lamps are numbered, and new buttons lettered
 * and wired to nothing. A puzzle that is no list starts anew, with only its states and goal. */
void puzzle_size_list(Puzzle *puzzle, int lamps, int buttons);

#endif
