/* A puzzle worked as in a textbook: [A | b] reduced, and what can be read from the result. */
#ifndef STUDY_WORKING_H
#define STUDY_WORKING_H

#include "gf2/watch.h"
#include "modular/span.h"
#include "rules/puzzle.h"
#include "study/press_matrix.h"
#include "study/reduction.h"

enum { MAX_WORKED_SOLUTIONS = 16 };

typedef struct {
    Puzzle puzzle;      /* where any one state would do, the goal is the best of them */
    bool goal_was_open; /* it was so */
    PressMatrix presses;
    Reduction reduction; /* of [A | b]: a row for each lamp, a column for each button, and b */
    int rank;            /* of A. If there is no solution, the row with this number says 0 = 1 */
    bool solvable;

    int free_count;
    Cell free_buttons[MAX_WORKED];
    Board quiet[MAX_WORKED]; /* each presses its own free button once, and no other */

    Board witness; /* without a solution: how often each lamp's equation is in that row */

    Board base; /* the solution that presses no free button */
    SpanSize solution_count;
    Board solutions[MAX_WORKED_SOLUTIONS]; /* the shortest first */
    int listed_count;
    bool proven; /* that none is shorter than the first */
} Working;

/* NULL, with the reason, for a puzzle that press_matrix_make refuses. The watch ends the search for
 * the shortest among many solutions. */
Working *working_new(const Puzzle *puzzle, const Watch *watch, Error *error);
void working_free(Working *working);

#endif
