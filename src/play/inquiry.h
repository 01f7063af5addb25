/* A question about one board, answered in the background. It keeps its own copy of the board, so
 * an answer can never be mistaken for one about a board that has changed since. */
#ifndef PLAY_INQUIRY_H
#define PLAY_INQUIRY_H

#include "host/query.h"
#include "play/game.h"

/* Starts out zeroed, and must not be moved. */
typedef struct {
    WindowBoard board;
    Puzzle puzzle;
    RunSettings settings;   /* the solver is NULL if nothing has been asked */
    const Solver *declined; /* the one first asked, if another had to step in */
    Query *query;           /* NULL once answered */
    double asked_at;
    Answer answer;
    Word marks[MAX_WINDOW_SIDE]; /* the answer's grid */
} Inquiry;

/* Asks, unless this very question has been asked already. */
void inquiry_ask(Inquiry *inquiry, const RunSettings *settings, const WindowBoard *board);

/* Cancels any work and forgets any answer. */
void inquiry_drop(Inquiry *inquiry);

/* Attends to the work. Returns true if the answer has just come. */
bool inquiry_step(Inquiry *inquiry);

/* Whether it has searched long enough, and found enough, for query_stop to be worth offering. */
bool inquiry_can_settle(const Inquiry *inquiry);

/* NULL while there is none. */
const Answer *inquiry_answer(const Inquiry *inquiry);

/* Carries the answer over to the board after a press, where that needs no new search. */
void inquiry_follow(Inquiry *inquiry, Cell cell);

#endif
