/* A place's signature says which rows have a one there. Places with one signature are
 * interchangeable, so all that matters is how many of each such group are set. A step of the search
 * sets or clears the place that does most for the lightest sums, and its group then rests for a few
 * steps, so that the search does not turn straight back. */
#include "gf2/shortest/deepest.h"

#include "base/memory.h"
#include "gf2/kernels.h"
#include "gf2/shortest/exhaustive.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MAX_STEPS = 5000,
    NEAR = 5, /* sums up to so much heavier than the lightest have a say, a quarter for each one */
    LEAST_REST = 3,
    REST_SPREAD = 8,
};

typedef struct {
    uint32_t signature;
    int size, set, best_set;
    size_t rests_until;
} Group;

typedef struct {
    Group *groups;
    size_t group_count;
    int places;
    size_t sum_count;
    int32_t *weights; /* of the vector plus each sum of rows */
    int32_t *gains;   /* of setting a place, by its signature */
    WalshTerm *terms;
    int row_bits;
    Random random;
} Search;

static uint32_t signature_at(const Coset *coset, size_t place)
{
    uint32_t signature = 0;
    for (int i = 0; i < coset->dimension; i++)
        signature |= (uint32_t)bit_get(coset->rows[i], place) << i;
    return signature;
}

static void transform(const Search *search, size_t term_count, int32_t *result)
{
    walsh_scores(&(WalshSum){search->terms, term_count, search->row_bits}, 0, result);
}

/* Starts with half of each group set. */
static Search search_new(const Coset *coset)
{
    Search search = {.sum_count = (size_t)1 << coset->dimension,
                     .row_bits = MAX(coset->dimension - WALSH_LANE_BITS, 3)};
    const size_t room = (size_t)WALSH_LANES << search.row_bits;
    search.groups = allocate(MIN(room, coset->words * WORD_BITS), sizeof *search.groups);
    search.weights = allocate(room, sizeof *search.weights);
    search.gains = allocate(room, sizeof *search.gains);
    search.terms = allocate(room, sizeof *search.terms);

    int32_t *sizes = search.gains;
    for (size_t place = 0; place < coset->words * WORD_BITS; place++)
        sizes[signature_at(coset, place)]++;
    for (uint32_t signature = 1; signature < search.sum_count; signature++) {
        const int size = sizes[signature];
        if (size == 0)
            continue;
        const int set = (size + (int)random_below(&search.random, 2)) / 2;
        search.terms[search.group_count] = (WalshTerm){0, signature, size - 2 * set};
        search.groups[search.group_count++] = (Group){signature, size, set};
        search.places += size;
    }
    transform(&search, search.group_count, search.weights);
    for (size_t sum = 0; sum < search.sum_count; sum++)
        search.weights[sum] = (search.places - search.weights[sum]) / 2;
    return search;
}

static void search_free(Search *search)
{
    free(search->groups);
    free(search->weights);
    free(search->gains);
    free(search->terms);
}

static int least_weight(const Search *search)
{
    int least = INT_MAX;
    for (size_t sum = 0; sum < search->sum_count; sum++)
        least = MIN(least, search->weights[sum]);
    return least;
}

/* Setting a place adds one to each sum that has a zero there, and takes one from the others. */
static void find_gains(Search *search, int least)
{
    size_t count = 0;
    for (uint32_t sum = 0; sum < search->sum_count; sum++) {
        const int nearness = least + NEAR - search->weights[sum];
        if (nearness >= 0)
            search->terms[count++] = (WalshTerm){0, sum, 1 << 2 * nearness};
    }
    transform(search, count, search->gains);
}

static void take_step(Search *search, size_t step)
{
    enum { TIE_BREAKS = 256 };
    Group *chosen = NULL;
    int change = 0;
    int64_t highest = INT64_MIN;
    for (Group *group = search->groups; group < search->groups + search->group_count; group++) {
        const int64_t gain = search->gains[group->signature];
        const int way = group->set == 0 || (group->set < group->size && gain >= 0) ? 1 : -1;
        const int64_t merit =
            gain * way * TIE_BREAKS + (int64_t)random_below(&search->random, TIE_BREAKS);
        if (group->rests_until <= step && merit > highest) {
            chosen = group;
            change = way;
            highest = merit;
        }
    }
    if (!chosen)
        return;
    chosen->set += change;
    chosen->rests_until = step + LEAST_REST + random_below(&search->random, REST_SPREAD);
    for (size_t sum = 0; sum < search->sum_count; sum++)
        search->weights[sum] += word_parity(sum & chosen->signature) ? -change : change;
}

static void set_best_vector(Search *search, const Coset *coset)
{
    int32_t *left = search->gains;
    for (size_t i = 0; i < search->group_count; i++)
        left[search->groups[i].signature] = search->groups[i].best_set;
    for (size_t place = 0; place < coset->words * WORD_BITS; place++) {
        const uint32_t signature = signature_at(coset, place);
        if (signature)
            bit_add(coset->vector, place, bit_get(coset->vector, place) != (left[signature]-- > 0));
    }
}

void coset_deepen(const Coset *coset, size_t effort)
{
    Search search = search_new(coset);
    const size_t cost = search.sum_count * (size_t)(coset->dimension + 4) + 8 * search.group_count;
    /* Each place is set in half of the sums, so the lightest has at most half of the places. */
    for (int step = 0, best = -1; best < search.places / 2; step++) {
        const int least = least_weight(&search);
        for (size_t i = 0; i < search.group_count && least > best; i++)
            search.groups[i].best_set = search.groups[i].set;
        best = MAX(best, least);
        if (step == MAX_STEPS || (size_t)step * cost >= effort)
            break;
        find_gains(&search, least);
        take_step(&search, (size_t)step);
    }
    set_best_vector(&search, coset);
    search_free(&search);
    exhaustive_search(coset, &(Watch){.deadline = NEVER});
}
