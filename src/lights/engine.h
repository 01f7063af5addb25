/* The built-in solver, and the source of every par and proof. It eliminates the border system of
 * some rules once, and then solves any number of boards. */
#ifndef LIGHTS_ENGINE_H
#define LIGHTS_ENGINE_H

#include "gf2/watch.h"
#include "lights/reach.h"

typedef struct Engine Engine;

Engine *engine_new(const Rules *rules);
void engine_free(Engine *engine);

/* The engine for `rules`: the one given if it fits, or else a new one in its place. */
Engine *engine_update(Engine *engine, const Rules *rules);

int engine_nullity(const Engine *engine);

/* Sets `answer` to presses that toggle exactly `changes`. If there are none, returns false and
 * sets it to a witness: a quiet pattern that covers an odd number of the changes. */
bool engine_solve(Engine *engine, const Board *changes, Board *answer);

/* Independent quiet patterns, one in each row, laid out as the words of a board. Each has a cell
 * that no other has. Seeded boards depend on which they are and on their order. On a huge board
 * there may be fewer than the nullity, to bound the memory. */
const Grid *engine_quiet_patterns(Engine *engine);

/* Trades the presses for the fewest that do the same. Returns whether that is proven. Which of
 * several equally short solutions it picks may change between versions. */
bool engine_shorten(Engine *engine, Board *presses, const Watch *watch);

#endif
