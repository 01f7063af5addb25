#include "stones/memo.h"

#include "base/memory.h"

enum {
    WINNER_SLOTS = 1 << 20, /* 8 MB */
    LOSER_SLOTS = 1 << 16,
    MAX_GROWTH = 32, /* to 272 MB in all */
    MAX_PROBES = 64,
};

static KeySet set_new(size_t size, size_t max_size)
{
    return (KeySet){shared_allocate(size * sizeof(GraphKey)), size, max_size, 0};
}

static void set_free(const KeySet *set)
{
    shared_free(set->slots, set->size * sizeof(GraphKey));
}

static size_t filter_size(const Memo *memo)
{
    return ((size_t)1 << memo->filter_bits) / 8;
}

Memo memo_new(int side)
{
    const size_t growth = side > STANDARD_SIDE ? MAX_GROWTH : 1;
    Memo memo = {set_new(WINNER_SLOTS, WINNER_SLOTS * growth),
                 set_new(LOSER_SLOTS, LOSER_SLOTS * growth), NULL, side > STANDARD_SIDE ? 23 : 19};
    memo.filter = shared_allocate(filter_size(&memo));
    return memo;
}

void memo_free(Memo *memo)
{
    set_free(&memo->winners);
    set_free(&memo->losers);
    shared_free(memo->filter, filter_size(memo));
    *memo = (Memo){0};
}

static size_t home_of(const KeySet *set, GraphKey key)
{
    return (size_t)((key ^ key >> 29) * 0x9E3779B97F4A7C15U >> 36) & (set->size - 1);
}

/* The slot that has the key, or else a free one, or else one to overwrite. */
static GraphKey *find_slot(const KeySet *set, GraphKey key)
{
    size_t at = home_of(set, key);
    for (int probe = 1; probe < MAX_PROBES && set->slots[at] && set->slots[at] != key; probe++)
        at = (at + 1) & (set->size - 1);
    return &set->slots[at];
}

bool set_has(const KeySet *set, GraphKey key)
{
    return key && *find_slot(set, key) == key;
}

void set_prefetch(const KeySet *set, GraphKey key)
{
    __builtin_prefetch(&set->slots[home_of(set, key)]);
}

void set_add(KeySet *set, GraphKey key)
{
    if (set->used > set->size / 2 && set->size < set->max_size) {
        const KeySet old = *set;
        *set = set_new(2 * old.size, old.max_size);
        for (size_t i = 0; i < old.size; i++)
            if (old.slots[i])
                set_add(set, old.slots[i]);
        set_free(&old);
    }
    GraphKey *slot = find_slot(set, key);
    set->used += !*slot;
    *slot = key;
}

void memo_note_fingerprint(Memo *memo, uint64_t fingerprint)
{
    if (!memo_may_lose(memo, fingerprint))
        bit_add(memo->filter, (size_t)(fingerprint >> (WORD_BITS - memo->filter_bits)), true);
}
