/* Why a puzzle may have no solution: one lamp was copied wrongly, or the goal is the wrong one.
 * For any rules. It costs a pass over the board for each independent witness. */
#ifndef STUDY_NEAR_MISS_H
#define STUDY_NEAR_MISS_H

#include "engine/engine.h"
#include "rules/puzzle.h"

typedef struct {
    /* For each lamp: the least that, added to it alone, makes the puzzle solvable, or 0 if nothing
     * does. With two states that is 1 for the lamps to toggle. */
    Board lamps;

    /* Whether presses can bring every lamp to this state: 0 is the goal off, and 1 the goal on.
     * The goal same can be reached if any of them can. */
    bool reaches[MAX_STATES];
} NearMiss;

/* For a puzzle that has no solution, and an engine for its rules. */
NearMiss near_miss_find(Engine *engine, const Puzzle *puzzle);
void near_miss_free(NearMiss *miss);

#endif
