/* The built-in solver, and the source of every par and proof. It eliminates the equations of some
 * rules once, by whichever method suits them, and then solves any number of boards. */
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include "gf2/watch.h"
#include "modular/equations.h"
#include "rules/reach.h"

typedef struct Engine Engine;

Engine *engine_new(const Rules *rules);

/* Accepts NULL. */
void engine_free(Engine *engine);

/* The engine for `rules`: the one given, which may be NULL, if it fits, or else a new one in its
 * place. NULL if the watch expires first, which only a dense puzzle of more states can bring about.
 */
Engine *engine_update(Engine *engine, const Rules *rules, const Watch *watch);

/* Sets `answer` to presses that add exactly `changes` to the lamps. If there are none, returns
 * false and sets it to a witness: a weight for each lamp, under which every press adds up to 0 and
 * the changes do not. With two states and no wires, that is a quiet pattern. */
bool engine_solve(Engine *engine, const Board *changes, Board *answer);

/* Trades the presses for the fewest that do the same. Returns whether that is proven. Which of
 * several equally short solutions it picks may change between versions. */
bool engine_shorten(Engine *engine, Board *presses, const Watch *watch);

/* The number of quiet patterns, and so of the solutions of each solvable board. */
SpanSize engine_quiet_size(const Engine *engine);

/* The same for rules that have no engine yet. The plain Wazir needs none, and may be as large as
 * MAX_NULLITY_SIDE. */
SpanSize engine_count_quiet(const Rules *rules);

/* The largest exponent of that number, which is the nullity if the number of states is prime. */
int engine_nullity(const Engine *engine);

/* The matrix's kernel holds the quiet patterns, and the transpose's the weights that can be
 * witnesses. Taking each generator fewer times than its order, which engine_generator returns,
 * gives every member once. */
int engine_generator_count(Engine *engine, KernelSide side);
int engine_generator(Engine *engine, KernelSide side, int index, Board *pattern);

/* For two states: a new grid with the first so many generators, one in each row, laid out as the
 * words of a board. */
Grid engine_generator_rows(Engine *engine, KernelSide side, int count);

/* Those of the quiet patterns, which the engine keeps. Each has a cell that no other has. Seeded
 * boards depend on which they are and on their order. On a huge board there may be fewer than the
 * nullity, to bound the memory. */
const Grid *engine_quiet_patterns(Engine *engine);

#endif
