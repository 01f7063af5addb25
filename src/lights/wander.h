/* Finds a board of an exact par under any rules, by a random walk. It looks only at pars, never at
 * the solutions that the engine picks, so a faster search cannot change what a seed gives. */
#ifndef LIGHTS_WANDER_H
#define LIGHTS_WANDER_H

#include "lights/engine.h"
#include "lights/generator.h"

/* Fills in the puzzle's lights. */
DealResult wander(Engine *engine, Puzzle *puzzle, size_t par, Random *random, double deadline);

#endif
