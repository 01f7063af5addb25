/* New boards. Each is made by pressing cells of the solved board, so it is solvable; none is
 * solved already; and a seed gives the same one on every machine. */
#ifndef DEAL_GENERATOR_H
#define DEAL_GENERATOR_H

#include "deal/deal_result.h"
#include "rules/puzzle.h"

/* Both fill in the lights of a puzzle that has its rules. */

/* Every solvable board is as likely as another. Returns false, and a solved board, if there is no
 * other: where no press does anything, say. */
bool generate_random(Puzzle *puzzle, uint64_t seed);

/* A board whose proven par is exactly `par`, if it can be found before the deadline. The deadline
 * decides only whether there is a board, and never which. */
DealResult generate_with_par(Puzzle *puzzle, size_t par, uint64_t seed, double deadline);

#endif
