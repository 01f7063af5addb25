/* Small puzzles with states, holes, wires and goals, in plain arrays and solved by trying
 * everything. Of the program, only variant_puzzle uses more than the table of leaps. */
#ifndef TESTS_SUPPORT_VARIANT_H
#define TESTS_SUPPORT_VARIANT_H

#include "rules/puzzle.h"

enum { VARIANT_CELLS = 16 };

typedef struct {
    Rules frame; /* the piece, the size, the torus and no_self */
    int cells, states;
    bool hole[VARIANT_CELLS], wired[VARIANT_CELLS];
    bool reaches[VARIANT_CELLS][VARIANT_CELLS]; /* by press, then lamp */
    bool same;
    int goal[VARIANT_CELLS], lights[VARIANT_CELLS];
} Variant;

/* Every knob is set or not by chance. Half of the boards are made to be solvable. */
Variant variant_random(Random *random);

Puzzle variant_puzzle(const Variant *variant);

/* The fewest presses, or -1. */
int variant_par(const Variant *variant);

bool variant_is_solved_by(const Variant *variant, const Board *presses);

/* `target` is the state to reach under `same`, and otherwise 0. */
bool variant_is_refuted_by(const Variant *variant, int target, const Board *weights);

/* Changes one cell of the goal, which becomes a board if it was none. */
void set_goal_at(Rules *rules, Cell cell, int state);

#endif
