/* Rules, and the lights as they stand. A hole is always 0. */
#ifndef RULES_PUZZLE_H
#define RULES_PUZZLE_H

#include "rules/rules.h"

typedef struct {
    Rules rules;
    Board lights;
} Puzzle;

/* Every lamp dark, under a clone of the rules. */
Puzzle puzzle_new(const Rules *rules);
Puzzle puzzle_clone(const Puzzle *puzzle);

/* Leaves it zeroed, and accepts it so. */
void puzzle_free(Puzzle *puzzle);

bool puzzle_equal(const Puzzle *a, const Puzzle *b);
bool puzzle_is_solved(const Puzzle *puzzle);

/* Sets `changes` to what presses must add to each lamp to reach one of the rules' targets. */
void puzzle_changes(const Puzzle *puzzle, int target, Board *changes);

/* Makes all the presses. */
void puzzle_press(Puzzle *puzzle, const Board *presses);

/* Under the goal same: the state, counted from 0, in which a solution leaves every lamp. */
int puzzle_state_reached(const Puzzle *puzzle, const Board *solution);

/* Puts every lamp in one state. */
void puzzle_fill(Puzzle *puzzle, int state);

/* Makes the lights those that these presses take to the first of the targets. */
void puzzle_set_solved_by(Puzzle *puzzle, const Board *presses);

/* As for the rules, and the lights follow. */
void puzzle_set_hole(Puzzle *puzzle, Cell cell, bool hole);
void puzzle_set_shape(Puzzle *puzzle, Shape *shape);
void puzzle_set_size(Puzzle *puzzle, int width, int height);
void puzzle_set_states(Puzzle *puzzle, int states);

#endif
