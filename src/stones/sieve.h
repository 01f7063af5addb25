/* Counts over every position of a triangle. The sieve shares nothing with the search but the rules.
 */
#ifndef STONES_SIEVE_H
#define STONES_SIEVE_H

#include "stones/position.h"

enum { MAX_SIEVE_SIDE = 7 };

/* A bit for each position, set if the player to move wins. The caller frees it. `go_on` may be
 * NULL. It is told the share that is done, and if it says no, the result is NULL. */
Word *sieve_winners(int side, bool (*go_on)(void *context, double share), void *context);

/* The empty position is a win, so it is not among these. */
uint64_t sieve_count_losers(const Word *winners, int side);

/* Sets counts[k] to the number of A(k) positions, for k from 0 to `side`. */
void count_arrangements(int side, uint64_t counts[MAX_STONES_SIDE + 1]);

#endif
