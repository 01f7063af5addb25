/* Pencil marks: presses that the player plans, and has not made. A round of Lights Out keeps them,
 * as a board of presses. */
#ifndef PLAY_PENCIL_H
#define PLAY_PENCIL_H

#include "play/round.h"

/* NULL if there are none. */
const Board *pencil_marks(const Round *round);

/* Plans one more press, modulo the states, so that with two a second mark rubs out the first. Does
 * nothing if the move could not be made. */
void pencil_add(Round *round, Move move);

/* For a move that has been made. If it was planned, takes it off the marks and returns true. */
bool pencil_take(Round *round, Move move);

/* For a step that has been undone, or else redone: gives back or uses up the marks of its move. A
 * restart undoes all the moves before it. */
void pencil_cross(Round *round, const Step *step, bool undone);

/* Rubs out all marks and returns true, or if there are none brings back those last rubbed out. */
bool pencil_toggle_all(Round *round);

void pencil_clear(Round *round);

/* The lights as they would be after the planned presses. The caller frees it. */
Puzzle pencil_outcome(const Round *round);

/* As names of cells, each after a space, and as often as it is planned. */
void pencil_write(const Round *round, FILE *out);
bool pencil_parse(Round *round, char *text);

#endif
