/* A breadth-first search that meets itself in the middle. Layer n holds the sums that take n terms.
 * The target takes 2n if two of those add up to it, and 2n + 1 if they do with one more term. */
#include "gf2/subset_sum.h"

#include "base/memory.h"

#include <stdlib.h>

enum { MAX_SUMS = 1 << 22, FIRST_SLOT_BITS = 6, STEPS_BETWEEN_LOOKS = 1 << 16 };

/* Each is an earlier sum plus a later term than any in that, so no set is tried in two orders. */
typedef struct {
    Word value;
    uint32_t earlier;   /* the sum that it extends */
    uint32_t next_term; /* its own last term is the one before */
} Sum;

typedef struct {
    Word value;
    size_t index; /* in the caller's list */
} Term;

typedef struct {
    Word target;
    Word *chosen;
    const Watch *watch;
    size_t steps; /* since the last look at the watch */

    Term *terms; /* without repeats */
    uint32_t term_count;
    Sum *sums; /* layer after layer, from the empty sum */
    size_t count, capacity;
    uint32_t *slots; /* a hash table of the sums' numbers plus 1, at most half full */
    int slot_bits;
} Search;

/* The slot that has this value, or else the empty one where it belongs. */
static uint32_t *find_slot(const Search *search, Word value)
{
    size_t at = (size_t)(value * 0x9E3779B97F4A7C15U >> (WORD_BITS - search->slot_bits));
    while (search->slots[at] && search->sums[search->slots[at] - 1].value != value)
        at = (at + 1) & low_bits(search->slot_bits);
    return &search->slots[at];
}

static void make_slots(Search *search, int bits)
{
    free(search->slots);
    search->slots = allocate((size_t)1 << bits, sizeof *search->slots);
    search->slot_bits = bits;
    for (size_t i = 0; i < search->count; i++)
        *find_slot(search, search->sums[i].value) = (uint32_t)i + 1;
}

/* Returns whether its value is new. */
static bool keep_sum(Search *search, Sum sum)
{
    uint32_t *slot = find_slot(search, sum.value);
    if (*slot)
        return false;
    search->sums = reserve(search->sums, &search->capacity, search->count + 1, sizeof sum);
    search->sums[search->count++] = sum;
    *slot = (uint32_t)search->count;
    if (2 * search->count > (size_t)1 << search->slot_bits)
        make_slots(search, search->slot_bits + 1);
    return true;
}

static Sum extended(const Search *search, size_t earlier, uint32_t term)
{
    return (Sum){search->sums[earlier].value ^ search->terms[term].value, (uint32_t)earlier,
                 term + 1};
}

static void choose_terms(const Search *search, Sum sum)
{
    for (; sum.next_term > 0; sum = search->sums[sum.earlier])
        bit_add(search->chosen, search->terms[sum.next_term - 1].index, true);
}

/* If this sum and a kept one add up to the target, chooses the terms of both. */
static bool meets(const Search *search, Sum sum)
{
    const uint32_t slot = *find_slot(search, sum.value ^ search->target);
    if (!slot)
        return false;
    choose_terms(search, sum);
    choose_terms(search, search->sums[slot - 1]);
    return true;
}

/* Asked before each sum is extended. */
static bool has_time(Search *search)
{
    search->steps += search->term_count;
    if (search->steps < STEPS_BETWEEN_LOOKS)
        return true;
    if (watch_expired(search->watch))
        return false;
    search->steps = 0;
    return true;
}

/* In these three, the last layer starts at `first`. */
static bool layer_meets(const Search *search, size_t first)
{
    for (size_t i = first; i < search->count; i++)
        if (meets(search, search->sums[i]))
            return true;
    return false;
}

static bool next_layer_meets(Search *search, size_t first)
{
    for (size_t i = first; i < search->count && has_time(search); i++)
        for (uint32_t term = search->sums[i].next_term; term < search->term_count; term++)
            if (meets(search, extended(search, i, term)))
                return true;
    return false;
}

/* False if it is empty, or unfinished. */
static bool add_next_layer(Search *search, size_t first)
{
    const size_t end = search->count;
    for (size_t i = first; i < end; i++) {
        if (!has_time(search) || search->count + search->term_count > MAX_SUMS)
            return false;
        for (uint32_t term = search->sums[i].next_term; term < search->term_count; term++)
            keep_sum(search, extended(search, i, term));
    }
    return search->count > end;
}

static bool search_layers(Search *search)
{
    for (size_t first = 1;;) {
        if (layer_meets(search, first) || next_layer_meets(search, first))
            return true;
        const size_t end = search->count;
        if (!add_next_layer(search, first))
            return false;
        first = end;
    }
}

bool subset_sum_find(const Word *terms, size_t count, Word target, const Watch *watch, Word *chosen)
{
    Search search = {target, chosen, watch, .terms = allocate(count, sizeof(Term))};
    search.sums = reserve(NULL, &search.capacity, 1, sizeof(Sum));
    make_slots(&search, FIRST_SLOT_BITS);
    keep_sum(&search, (Sum){0});
    for (size_t i = 0; i < count; i++)
        if (keep_sum(&search, (Sum){terms[i], 0, search.term_count + 1}))
            search.terms[search.term_count++] = (Term){terms[i], i};

    const bool found = meets(&search, search.sums[0]) || search_layers(&search);
    free(search.terms);
    free(search.sums);
    free(search.slots);
    return found;
}
