/* What a search has learnt, in memory shared with child processes. A child that is killed at any
 * moment leaves it sound. */
#ifndef STONES_MEMO_H
#define STONES_MEMO_H

#include "stones/shape.h"

typedef enum { OUTCOME_UNKNOWN, OUTCOME_WINS, OUTCOME_LOSES } Outcome;

typedef struct MemoSlot MemoSlot;

typedef struct {
    MemoSlot *slots;
    size_t size, max_size, used;
    Word *losers; /* a bit for the fingerprint of every position known to lose */
    int loser_bits;
} Memo;

/* Up to the standard side it never moves, so a child can fill it for its parent. Beyond, it grows
 * to a cap, and then forgets winning positions, which are the cheap ones to work out again. */
Memo memo_new(int side);
void memo_free(Memo *memo);

void memo_prefetch(const Memo *memo, ShapeKey key);
Outcome memo_find(const Memo *memo, ShapeKey key);
void memo_store(Memo *memo, ShapeKey key, uint64_t fingerprint, Outcome outcome);

/* False means that no position with this fingerprint is known to lose. */
static inline bool memo_may_lose(const Memo *memo, uint64_t fingerprint)
{
    return bit_get(memo->losers, (size_t)(fingerprint >> (WORD_BITS - memo->loser_bits)));
}

#endif
