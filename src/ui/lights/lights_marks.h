/* What is marked on the lamps: a solution, a hint, a proof, a lesson's task or a plan in pencil. */
#ifndef UI_LIGHTS_LIGHTS_MARKS_H
#define UI_LIGHTS_LIGHTS_MARKS_H

#include "ui/state.h"

typedef struct {
    Board presses;       /* rings */
    Board weights;       /* diamonds */
    Cell single;         /* the first press of a hint, or NO_CELL */
    bool whole_row;      /* the hint is more than that one press */
    const Board *pencil; /* dashed rings, or NULL */
    Puzzle outcome;      /* of those, if there are any */
} Marks;

Marks marks_find(const App *app);
void marks_free(Marks *marks);

/* The answer on show, even if a search is still improving it, or NULL. */
const Answer *shown_answer(const SessionView *view);

#endif
