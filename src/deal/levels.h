/* The levels: for each named piece, 5x5 boards whose par climbs evenly to the largest there is. */
#ifndef DEAL_LEVELS_H
#define DEAL_LEVELS_H

#include "rules/puzzle.h"

enum { LEVEL_COUNT = 25 };

/* `piece` is a place in named_pieces, and `level` counts from 1. The caller frees the lights. */
Puzzle level_puzzle(int piece, int level);

#endif
