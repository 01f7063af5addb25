/* The recent rounds of all windows, in the order in which they were last played. Undo and redo
 * lead from one to the next, and playing in an earlier one brings it to the end. */
#ifndef PLAY_HISTORY_H
#define PLAY_HISTORY_H

#include "play/round.h"

enum { EARLIER_ROUNDS = 100 }; /* kept besides the current one, so that starting stays quick */

/* Starts out zeroed. */
typedef struct {
    Round *rounds;
    size_t count, capacity;
    size_t current;
    Stamp latest;
} History;

void history_free(History *history);

static inline Round *history_round(const History *history)
{
    return &history->rounds[history->current];
}

/* Adds an empty round at the end, for a reader to fill in. */
Round *history_append(History *history);

/* Begins a round, and takes over the position. */
void history_begin(History *history, Position position);

/* Makes a round the current one and the last played. Call it for each step taken. */
void history_resume(History *history, size_t index);

/* Dates the latest visit, and any step taken with it, after a stamp from another window. */
void history_date_after(History *history, Stamp earlier);

bool history_can_undo(const History *history);
bool history_can_redo(const History *history);

/* The round before the current one, or NULL. Going there changes neither of them. */
const Round *history_earlier(const History *history);
void history_go_earlier(History *history);

void history_undo(History *history);
void history_redo(History *history);

/* Moves all the rounds of `other` here. Of two copies of a round, one is dropped only if the other
 * has all its steps and was seen later. The round that was seen last becomes the current one. */
void history_merge(History *history, History *other);

#endif
