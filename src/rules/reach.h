/* What presses do under some rules: the matrix A of A x = b, with a column for each button and a
 * row for each lamp. It is kept as the piece's offsets and the rules' wires, and never changes. */
#ifndef RULES_REACH_H
#define RULES_REACH_H

#include "rules/rules.h"

typedef struct {
    int dx, dy;
} Offset;

typedef struct {
    Rules rules;     /* a clone */
    Offset *offsets; /* no two lead to the same cell; sorted by dy, then dx */
    size_t count;
    size_t widest; /* no press has steps that add up to more */
    bool is_cross; /* the rules are the plain Wazir's */
} Reach;

Reach reach_new(const Rules *rules);

/* Accepts a zeroed one. */
void reach_free(Reach *reach);

/* Goes through the lamps that one press reaches, each once. A cell that is no button has none.
 *
 *     for (Walk walk = reach_walk(reach, button); walk_next(&walk);)
 *         use(walk.lamp, walk.step); */
typedef struct {
    const Reach *reach;
    const Wire *wire;
    size_t next, end;
    Cell button, lamp;
    int step; /* from 1, and less than the states */
} Walk;

Walk reach_walk(const Reach *reach, Cell button);
bool walk_next(Walk *walk);

/* Gives a cell without a wire one that does what its press does now, ready to be changed. */
void reach_spell_out(Rules *rules, Cell button);

/* Presses one cell. A negative number takes presses back. */
void reach_press(const Reach *reach, Cell button, int times, Board *lights);

/* Makes all the presses: adds A x to the lights. */
void reach_apply(const Reach *reach, const Board *presses, Board *lights);

/* Adds to each button's cell in `sums` the weights of its lamps, each times its step. */
void reach_apply_transposed(const Reach *reach, const Board *weights, Board *sums);

/* ---- For the sweep, under regular rules ---- */

/* Where offset `index` leads from a cell. False if that is off the board. */
bool reach_cell(const Reach *reach, Cell from, size_t index, Cell *to);

/* Adds to `row` what all the presses together do to row y. */
void reach_apply_row(const Reach *reach, const Grid *presses, int y, Word *row);

#endif
