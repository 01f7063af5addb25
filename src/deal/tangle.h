/* Tangles: grids on which each press flips its own lamp, and its own choice of the eight round it.
 * The random shapes of Simon Tatham's Flip are tangles too. */
#ifndef DEAL_TANGLE_H
#define DEAL_TANGLE_H

#include "base/random.h"
#include "rules/rules.h"

/* A bit for each cell of the 3x3 square round a lamp, in reading order. */
typedef unsigned Patch;

static inline Patch patch_of(int dx, int dy)
{
    return 1U << (3 * (dy + 1) + dx + 1);
}

/* Most of its lamps must be wired, and the rest flip a cross. A named game is never one. */
bool rules_are_tangle(const Rules *rules);

/* What a press in a tangle reaches. Places off the board are never part of it. */
Patch tangle_patch(const Rules *rules, Cell cell);
void tangle_set_patch(Rules *rules, Cell cell, Patch patch);

/* Wires every cell of a grid anew, to itself and to a few of its neighbours. */
void tangle_randomize(Rules *rules, Random *random);

#endif
