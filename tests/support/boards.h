/* Seeded boards for the tests and benchmarks of the search. */
#ifndef TESTS_SUPPORT_BOARDS_H
#define TESTS_SUPPORT_BOARDS_H

#include "rules/puzzle.h"

/* A board made with so many presses, or a random solvable one if that is 0. */
Puzzle seeded_board(const Rules *rules, size_t count, uint64_t seed);

/* Berlekamp's switching game: a square of lamps at the top left, with a button after each row and
 * below each column. The caller frees the rules. */
Rules berlekamp_rules(int side);

#endif
