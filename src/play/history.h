/* Every step taken, in any game. A new round is a step like any other, so it can be undone. */
#ifndef PLAY_HISTORY_H
#define PLAY_HISTORY_H

#include "play/game.h"

typedef struct {
    char *text;
    bool begins;           /* a round */
    bool helped;           /* on a first step: Solve or Hint was used in its round */
    bool computer_to_move; /* after it, so undo and redo pass over it */
} Step;

/* Starts out zeroed. */
typedef struct {
    Step *steps;
    size_t count, capacity;
    size_t done;  /* the steps from here on have been undone */
    Position now; /* has no game until the first step */
} History;

void history_free(History *history);

/* Takes a step, and forgets those undone. Changes nothing if the step is not a legal one. */
bool history_add(History *history, const char *text);

/* Makes the first `done` steps the ones taken; at least one. */
void history_go_to(History *history, size_t done);

/* Where undo or redo would go: `done` itself if nowhere. */
size_t history_undo_point(const History *history);
size_t history_redo_point(const History *history);

/* The first step of the current round. */
Step *history_round(const History *history);

#endif
