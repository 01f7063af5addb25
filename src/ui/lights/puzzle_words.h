/* A puzzle and its solution in a player's words. */
#ifndef UI_LIGHTS_PUZZLE_WORDS_H
#define UI_LIGHTS_PUZZLE_WORDS_H

#include "rules/puzzle.h"

/* "Ring of 5", "Grid of 3×3" or "4 levers and 6 lamps". */
void name_shape(const Rules *rules, char *text, size_t size);

/* "Pull" for a lever, and otherwise "Press". */
const char *press_verb(const Rules *rules);

/* "Press 5, 12 and 17", or "Press left twice and right once backwards". Returns false if there is
 * no room for it all. */
bool name_solution(const Rules *rules, const Board *presses, char *text, size_t size);

/* Under the goal "all the same", adds " All end at 2." for the state that the presses reach. */
void append_final_state(const Puzzle *puzzle, const Board *presses, char *text, size_t size);

#endif
