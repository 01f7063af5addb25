/* What a search has learnt, in memory shared with child processes. Each fact is one word, so a
 * child that is killed at any moment leaves it sound. */
#ifndef STONES_MEMO_H
#define STONES_MEMO_H

#include "stones/bipartite.h"

/* A hash set. When it is full and may not grow, it forgets. */
typedef struct {
    GraphKey *slots; /* 0, the key of the empty position, marks a free one */
    size_t size, max_size, used;
} KeySet;

typedef struct {
    KeySet winners, losers; /* the losers are few, and stay in the cache */
    Word *filter;           /* a bit for the fingerprint of each loser */
    int filter_bits;
} Memo;

/* Up to the standard side it never moves, so a child can fill it for its parent. Beyond, it grows
 * to a cap. */
Memo memo_new(int side);
void memo_free(Memo *memo);

void memo_note_fingerprint(Memo *memo, uint64_t fingerprint);

/* False means that no position with this fingerprint is known to lose. */
static inline bool memo_may_lose(const Memo *memo, uint64_t fingerprint)
{
    return bit_get(memo->filter, (size_t)(fingerprint >> (WORD_BITS - memo->filter_bits)));
}

void set_add(KeySet *set, GraphKey key);
bool set_has(const KeySet *set, GraphKey key);
void set_prefetch(const KeySet *set, GraphKey key);

#endif
