/* A board that takes many presses, where there are too many boards to count. */
#ifndef STUDY_HARDEST_H
#define STUDY_HARDEST_H

#include "engine/engine.h"
#include "rules/puzzle.h"

/* Past the window's sizes, the search is offered only where it can come near the bound, and soon.
 */
bool hardest_check_reach(const Engine *engine, const Rules *rules, Error *error);

/* Sets the lights to the hardest board that it finds within a second, and returns its proven par.
 * It stops at `bound`. */
size_t hardest_find(Engine *engine, size_t bound, Puzzle *puzzle);

#endif
