/* A board that takes many presses, where there are too many boards to count. */
#ifndef STUDY_HARDEST_H
#define STUDY_HARDEST_H

#include "engine/engine.h"
#include "rules/puzzle.h"

/* Sets the lights to the hardest board that it finds within a second, and returns its proven par.
 * It stops at `bound`. */
size_t hardest_find(Engine *engine, size_t bound, Puzzle *puzzle);

#endif
