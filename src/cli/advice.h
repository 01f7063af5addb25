/* What solve says on standard error about a puzzle that has no solution. */
#ifndef CLI_ADVICE_H
#define CLI_ADVICE_H

#include "engine/engine.h"
#include "rules/puzzle.h"

/* The rules for which it is said. */
bool advice_is_offered(const Rules *rules);

/* Names the lamps of which any one, changed, would make it solvable, and the goals within reach. */
void advise(Engine *engine, const Puzzle *puzzle);

#endif
