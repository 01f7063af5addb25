#include "stones/memo.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdatomic.h>

enum {
    FIRST_SIZE = 1 << 20, /* 12 MB */
    MAX_SIZE = 1 << 27,   /* 1.5 GB */
    MAX_PROBES = 32,
    OUTCOME_BITS = 2,
};

struct MemoSlot {
    uint32_t low[2];
    uint32_t tag; /* the key's high part and the outcome; 0 if the slot is free */
};

static size_t filter_size(const Memo *memo)
{
    return ((size_t)1 << memo->loser_bits) / 8;
}

Memo memo_new(int side)
{
    Memo memo = {.size = FIRST_SIZE,
                 .max_size = side > STANDARD_SIDE ? MAX_SIZE : FIRST_SIZE,
                 .loser_bits = 21 + 3 * MAX(side - STANDARD_SIDE, 0)};
    memo.slots = shared_allocate(memo.size * sizeof(MemoSlot));
    memo.losers = shared_allocate(filter_size(&memo));
    return memo;
}

void memo_free(Memo *memo)
{
    shared_free(memo->slots, memo->size * sizeof(MemoSlot));
    shared_free(memo->losers, filter_size(memo));
    *memo = (Memo){0};
}

static ShapeKey key_in(const MemoSlot *slot)
{
    return (ShapeKey){(uint64_t)slot->low[1] << 32 | slot->low[0], slot->tag >> OUTCOME_BITS};
}

static Outcome outcome_in(const MemoSlot *slot)
{
    return (Outcome)(slot->tag & low_bits(OUTCOME_BITS));
}

static size_t home_of(ShapeKey key)
{
    return (size_t)scramble(key.low + key.high * 0x9E3779B97F4A7C15U);
}

void memo_prefetch(const Memo *memo, ShapeKey key)
{
    __builtin_prefetch(&memo->slots[home_of(key) & (memo->size - 1)]);
}

Outcome memo_find(const Memo *memo, ShapeKey key)
{
    const size_t home = home_of(key);
    for (size_t probe = 0; probe < MAX_PROBES; probe++) {
        const MemoSlot *slot = &memo->slots[(home + probe) & (memo->size - 1)];
        if (!slot->tag || (key_in(slot).low == key.low && key_in(slot).high == key.high))
            return outcome_in(slot);
    }
    return OUTCOME_UNKNOWN;
}

static void put(Memo *memo, ShapeKey key, Outcome outcome)
{
    const size_t home = home_of(key);
    MemoSlot *chosen = &memo->slots[home & (memo->size - 1)];
    for (size_t probe = 1; probe < MAX_PROBES && chosen->tag; probe++) {
        MemoSlot *slot = &memo->slots[(home + probe) & (memo->size - 1)];
        if (!slot->tag || outcome_in(chosen) == OUTCOME_LOSES)
            chosen = slot;
    }
    memo->used += !chosen->tag;

    /* In this order, no moment shows one key with another's outcome. */
    chosen->tag = 0;
    atomic_signal_fence(memory_order_seq_cst);
    chosen->low[0] = (uint32_t)key.low;
    chosen->low[1] = (uint32_t)(key.low >> 32);
    atomic_signal_fence(memory_order_seq_cst);
    chosen->tag = key.high << OUTCOME_BITS | outcome;
}

static void grow(Memo *memo)
{
    const Memo old = *memo;
    memo->size *= 2;
    memo->used = 0;
    memo->slots = shared_allocate(memo->size * sizeof(MemoSlot));
    for (const MemoSlot *slot = old.slots; slot < old.slots + old.size; slot++)
        if (slot->tag)
            put(memo, key_in(slot), outcome_in(slot));
    shared_free(old.slots, old.size * sizeof(MemoSlot));
}

void memo_store(Memo *memo, ShapeKey key, uint64_t fingerprint, Outcome outcome)
{
    if (memo->used > memo->size / 3 * 2 && memo->size < memo->max_size)
        grow(memo);
    put(memo, key, outcome);
    if (outcome == OUTCOME_LOSES && !memo_may_lose(memo, fingerprint))
        bit_add(memo->losers, (size_t)(fingerprint >> (WORD_BITS - memo->loser_bits)), true);
}
