/* Finds a board of an exact par under any rules, by a random walk. It looks only at pars, never at
 * the solutions that the engine picks, so a faster search cannot change what a seed gives. */
#ifndef DEAL_RANDOM_WALK_H
#define DEAL_RANDOM_WALK_H

#include "deal/deal_result.h"
#include "engine/engine.h"

/* Sets `presses` to a solution, not always a shortest one, of such a board. */
DealResult random_walk(Engine *engine, const Rules *rules, size_t par, Random *random,
                       double deadline, Board *presses);

#endif
