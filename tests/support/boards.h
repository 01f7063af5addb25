/* Seeded boards for the tests and benchmarks of the search. */
#ifndef TESTS_SUPPORT_BOARDS_H
#define TESTS_SUPPORT_BOARDS_H

#include "rules/puzzle.h"

/* A board made with so many presses, or a random solvable one if that is 0. */
Puzzle seeded_board(const Rules *rules, size_t count, uint64_t seed);

#endif
