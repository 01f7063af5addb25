/* A vector's weight is the sum of the four cutoffs, less the savings of its four keys. Call the
 * best grade among those keys a, and the second best b. Then the vector saves at most a + 3b, its
 * promise. The join takes the pairs of keys by falling promise, and ends when that is less than
 * what the lightest vector so far saves. Where b is 0, the second key is in no list, and all the
 * vectors with the first key have to be searched. */
#include "gf2/shortest/join.h"

#include "base/memory.h"
#include "base/threads.h"
#include "gf2/shortest/exhaustive.h"
#include "gf2/shortest/match.h"
#include "gf2/shortest/walsh.h"

#include <stdlib.h>

enum {
    MAX_LIST_BITS = 23, /* four such lists take 300 MB */
    SPARE_BITS = 4,     /* second keys are more common than first ones */
    DEEPER = 3,         /* bits, when the lists prove too short */
    MAX_PROMISE = CLASS_COUNT * MAX_GRADE,
    PAIRINGS = CLASS_COUNT * CLASS_COUNT,
};

static const double MATCH_COST = 4e6; /* at most, so that the threads end together */
static const double VISIT_COST = 3;
static const double MAX_MIRRORING_COST = 5e8; /* since that work does not heed the watch */
static const double OPTIMISM = 32; /* a lighter vector may turn up, and cut the rest short */

typedef struct {
    Matcher matcher;
    const Pairing *pairings;       /* by first class and second */
    double costs[MAX_PROMISE + 1]; /* of the matches with each promise */
    Match *matches;                /* of the promise in hand */
    size_t count, capacity;
} Join;

typedef enum { JOIN_PROVEN, JOIN_LISTS_TOO_SHORT, JOIN_OUT_OF_TIME } Outcome;

static const Pairing *pairing_of(const Join *join, int first, int second)
{
    return &join->pairings[first * CLASS_COUNT + second];
}

static Shelf slice(Shelf shelf, size_t first, size_t most)
{
    shelf.keys += first;
    shelf.count = MIN(shelf.count - first, most);
    return shelf;
}

static void queue_in_slices(Join *join, Match whole)
{
    for (size_t inner = 0; inner < whole.inner.count; inner += MAX_INNER_KEYS) {
        Match match = {whole.pairing, whole.outer, slice(whole.inner, inner, MAX_INNER_KEYS)};
        const size_t step =
            1 + (size_t)fmax(MAX_INNER_KEYS, (double)whole.outer.count * MATCH_COST /
                                                 match_cost(&join->matcher, &match));
        for (size_t outer = 0; outer < whole.outer.count; outer += step) {
            match.outer = slice(whole.outer, outer, step);
            join->matches = reserve(join->matches, &join->capacity, join->count + 1, sizeof match);
            join->matches[join->count++] = match;
        }
    }
}

/* Returns the cost of the pairs of listed keys that have this promise, and may queue them. */
static double plan_matches(Join *join, int promise, bool queue)
{
    const Shortlists *lists = &join->matcher.lists;
    double cost = 0;
    for (int low = promise / 4; low > 0 && promise - 3 * low <= lists->top; low--) {
        for (int i = 0; i < PAIRINGS; i++) {
            Shelf best = shortlists_shelf(lists, i / CLASS_COUNT, promise - 3 * low);
            best.leaders_only = true;
            const Shelf second = shortlists_shelf(lists, i % CLASS_COUNT, low);
            if (best.cls == second.cls || (best.grade == low && best.cls > second.cls) ||
                best.count == 0 || second.count == 0)
                continue;
            const Shelf outer = best.count > second.count ? best : second,
                        inner = best.count > second.count ? second : best;
            const Match match = {pairing_of(join, outer.cls, inner.cls), outer, inner};
            cost += match_cost(&join->matcher, &match);
            if (queue)
                queue_in_slices(join, match);
        }
    }
    return cost;
}

static bool run_match(void *context, size_t task, void *scratch)
{
    Join *join = context;
    return match_run(&join->matcher, &join->matches[task], scratch);
}

static bool match_pairs(Join *join, int promise)
{
    join->count = 0;
    const size_t threads = pace_threads(plan_matches(join, promise, true));
    threads_run(
        &(Tasks){join->count, threads, match_scratch_size(join->matcher.classes), join, run_match});
    return !join->matcher.pace.abandoned;
}

static double lone_key_cost(const Classes *classes, int cls)
{
    const Coset *coset = classes->coset;
    const int dimension = coset->dimension - classes->of[cls].rank;
    return walsh_cost(dimension, coset->words * (size_t)(1 + dimension), 0);
}

/* Of searching all the vectors with any key of these grades. */
static double lone_keys_cost(const Join *join, int lowest, int highest)
{
    const Shortlists *lists = &join->matcher.lists;
    double cost = 0;
    for (int grade = lowest; grade <= MIN(highest, lists->top); grade++) {
        for (int cls = 0; cls < CLASS_COUNT; cls++) {
            const size_t count = shortlists_shelf(lists, cls, grade).count;
            cost += count ? (double)count * lone_key_cost(join->matcher.classes, cls) : 0;
        }
    }
    return cost;
}

static bool search_lone_key(Join *join, int cls, Word key)
{
    const Classes *classes = join->matcher.classes;
    const Pairing *pairing = pairing_of(join, cls, (cls + 1) % CLASS_COUNT);
    const size_t words = classes->coset->words;
    const int dimension = pairing->loose_count;
    const Keys start = pairing_share(pairing, 0, key);

    Grid vectors = grid_new((int)words * WORD_BITS, dimension + 1);
    const Word *rows[COUNT_OF(pairing->loose)];
    const Coset slice = {rows, dimension, grid_row(&vectors, dimension), words};
    classes_expand(classes, &start, slice.vector);
    for (int i = 0; i < dimension; i++) {
        Keys moved = start;
        keys_add(&moved, &pairing->loose[i]);
        classes_expand(classes, &moved, grid_row(&vectors, i));
        bits_add(grid_row(&vectors, i), slice.vector, words);
        rows[i] = grid_row(&vectors, i);
    }
    const bool complete = exhaustive_offer(&slice, classes->coset, join->matcher.pace.watch);
    grid_free(&vectors);
    matcher_aim(&join->matcher);
    return complete && pace_step(&join->matcher.pace, lone_key_cost(classes, cls));
}

static bool search_lone_keys(Join *join, int grade)
{
    for (int cls = 0; cls < CLASS_COUNT && grade <= join->matcher.lists.top; cls++) {
        const Shelf shelf = shortlists_shelf(&join->matcher.lists, cls, grade);
        for (size_t i = 0; i < shelf.count; i++)
            if (!search_lone_key(join, cls, shelf.keys[i]))
                return false;
    }
    return true;
}

/* Lone keys may cost up to `allowance`; past that, longer lists are the cheaper way. */
static Outcome join_lists(Join *join, double allowance)
{
    Matcher *matcher = &join->matcher;
    const int highest = CLASS_COUNT * matcher->lists.top;
    for (int promise = 1; promise <= highest; promise++)
        join->costs[promise] = plan_matches(join, promise, false);
    matcher_aim(matcher);

    for (int promise = highest;; promise--) {
        const int goal = shortlists_grade(&matcher->lists, matcher->goal);
        if (promise < goal)
            return JOIN_PROVEN;
        if (promise == 0 || lone_keys_cost(join, promise, highest) > allowance)
            return JOIN_LISTS_TOO_SHORT;

        matcher->pace.total = matcher->pace.done;
        for (int later = MAX(goal, 1); later <= promise; later++)
            matcher->pace.total += join->costs[later];
        if (!match_pairs(join, promise) || !search_lone_keys(join, promise))
            return JOIN_OUT_OF_TIME;
    }
}

/* The lightest of 2^k vectors has keys that are each about one in 2^(k/4). Two such keys come
 * together in 2^(k/2) vectors. */
static double plan_cost(const Classes *classes, const JoinPlan *plan)
{
    const double visits = exp2(classes->coset->dimension / 2.0 - 1) / (1 + plan->symmetries.count);
    return shortlists_cost(classes, &plan->symmetries, plan->rarity) + visits * VISIT_COST;
}

JoinPlan join_plan(const Classes *classes, const Clues *clues)
{
    JoinPlan plan = {.least_rarity = 1};
    for (int i = 0; i < CLASS_COUNT; i++)
        plan.least_rarity = MAX(plan.least_rarity, classes->of[i].rank - MAX_LIST_BITS);
    plan.rarity = MAX(classes->coset->dimension / 4 - SPARE_BITS, plan.least_rarity);
    if (symmetries_cost(classes) < fmin(plan_cost(classes, &plan) / 4, MAX_MIRRORING_COST))
        symmetries_find(&plan.symmetries, classes, clues);
    plan.cost = plan_cost(classes, &plan);
    return plan;
}

bool join_search(const Classes *classes, const JoinPlan *plan, const Watch *watch)
{
    Pairing *pairings = allocate(PAIRINGS, sizeof *pairings);
    for (int i = 0; i < PAIRINGS; i++)
        if (i / CLASS_COUNT != i % CLASS_COUNT)
            pairing_make(&pairings[i], classes, i / CLASS_COUNT, i % CLASS_COUNT);

    const Symmetries *symmetries = &plan->symmetries;
    Join join = {{classes, symmetries}, pairings};
    Outcome outcome = JOIN_OUT_OF_TIME;
    for (int rarity = plan->rarity;
         shortlists_make(&join.matcher.lists, classes, symmetries, rarity, watch);) {
        const int next = MAX(rarity - DEEPER, plan->least_rarity);
        pace_start(&join.matcher.pace, watch, 0);
        join.matcher.pace.optimism = OPTIMISM;
        outcome = join_lists(&join,
                             next < rarity ? shortlists_cost(classes, symmetries, next) : INFINITY);
        pace_end(&join.matcher.pace);
        shortlists_free(&join.matcher.lists);
        if (outcome != JOIN_LISTS_TOO_SHORT || next == rarity)
            break;
        rarity = next;
    }
    free(join.matches);
    free(pairings);
    return outcome == JOIN_PROVEN;
}
