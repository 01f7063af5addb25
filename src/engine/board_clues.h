/* What the shape of a board suggests to the search for the shortest solution. */
#ifndef ENGINE_BOARD_CLUES_H
#define ENGINE_BOARD_CLUES_H

#include "gf2/grid.h"
#include "gf2/shortest/clues.h"

/* For vectors that are laid out as the words of `board`, which must outlive the result. */
Clues board_clues(const Grid *board);

#endif
