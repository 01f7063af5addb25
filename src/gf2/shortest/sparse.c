/* A vector with t ones in an information set is that set's probe plus t of its rows. So once all
 * sums of up to t rows have been tried, every vector not yet seen has more than t ones in the set.
 * Disjoint sets add up: each sweep of one set, one row deeper than before, raises the weight that
 * an unseen vector must have by one. The search ends when that passes the lightest seen. */
#include "gf2/shortest/sparse.h"

#include "base/memory.h"
#include "gf2/kernels.h"
#include "gf2/shortest/infoset.h"
#include "gf2/shortest/pace.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_DEPTH = 24,
    GLANCED_SETS = 8, /* however long they take */
};

static const double GLANCE = 3e7, STEP = 1e6;
static const double ADDING_COST = 0.2, COUNTING_COST = 0.4, CALL_COST = 3; /* a word; a vector */

typedef struct {
    const Coset *coset;
    InfoSet set;
    Word *support, *unused;
    size_t sets;    /* at most, until the first round has drawn them all */
    size_t outside; /* the ones that no row covers */
    size_t weight;  /* of the lightest vector seen, without those */
    size_t sweeps;  /* so far: the least weight of a vector not seen */
    Grid rows;      /* of the set */
    Grid sums;      /* a partial sum for each depth */
    Pace pace;
    double uncounted; /* work that the pace has not heard of */
} Sparse;

static double trial_cost(const Coset *coset)
{
    return CALL_COST + (double)coset->words * COUNTING_COST;
}

/* Of drawing a set, and writing out its probe and, unless the depth is 0, its rows. */
static double setup_cost(const Coset *coset, size_t depth)
{
    const double sum = coset->dimension / 2.0 * (double)coset->words * ADDING_COST;
    return infoset_draw_cost(coset) + sum * (depth == 0 ? 1 : 1 + coset->dimension);
}

static double sweep_cost(const Coset *coset, size_t depth)
{
    double trials = 1;
    for (size_t i = 0; i < depth; i++)
        trials *= fmax(coset->dimension - (double)i, 0) / (double)(i + 1);
    return setup_cost(coset, depth) + trials * trial_cost(coset);
}

/* Of the sweeps that are left, unless a lighter vector turns up. */
static double remaining_cost(const Sparse *search)
{
    double cost = 0;
    for (size_t sweep = search->sweeps; sweep <= search->weight;) {
        const size_t depth = sweep / search->sets,
                     end = MIN((depth + 1) * search->sets, search->weight + 1);
        if (depth > MAX_DEPTH)
            return INFINITY;
        cost += (double)(end - sweep) * sweep_cost(search->coset, depth);
        sweep = end;
    }
    return cost;
}

static bool count_work(Sparse *search, double work)
{
    search->uncounted += work;
    if (search->uncounted >= STEP) {
        pace_step(&search->pace, search->uncounted);
        search->uncounted = 0;
    }
    return !search->pace.abandoned;
}

static void offer(Sparse *search, const Word *vector)
{
    if (coset_offer(search->coset, vector, search->pace.watch))
        search->weight = bits_count(vector, search->coset->words) - search->outside;
}

/* Tries `sum` plus every choice of `depth` rows from `first` on. */
static bool try_sums(Sparse *search, const Word *sum, int first, int depth)
{
    const Kernels *kernels = kernels_fastest();
    const Grid *rows = &search->rows;
    Word *next = grid_row(&search->sums, depth - 1);
    for (int i = first; i + depth <= rows->height; i++) {
        const Word *row = grid_row(rows, i);
        if (depth == 1 &&
            kernels->distance(sum, row, rows->stride) > search->outside + search->weight)
            continue;
        memcpy(next, sum, rows->stride * sizeof(Word));
        bits_add(next, row, rows->stride);
        if (depth == 1)
            offer(search, next);
        else if (!try_sums(search, next, i + 1, depth - 1))
            return false;
    }
    return depth > 1 || count_work(search, (rows->height - first) * trial_cost(search->coset));
}

/* Tries the vectors that have exactly `depth` ones in the set. */
static bool sweep_set(Sparse *search, size_t depth)
{
    const Coset *coset = search->coset;
    if (search->sums.height <= (int)depth) {
        grid_free(&search->sums);
        search->sums = grid_new((int)coset->words * WORD_BITS, (int)depth + 1);
    }
    Word *probe = grid_row(&search->sums, (int)depth);
    infoset_probe(&search->set, probe);
    if (depth == 0) {
        offer(search, probe);
        return count_work(search, sweep_cost(coset, 0));
    }

    if (!search->rows.words)
        search->rows = grid_new(search->sums.width, coset->dimension);
    for (int i = 0; i < coset->dimension; i++) {
        infoset_row(&search->set, i, grid_row(&search->rows, i));
        if (!count_work(search, setup_cost(coset, depth) / coset->dimension))
            return false;
    }
    return try_sums(search, probe, 0, (int)depth);
}

/* Whether to sweep another set, at this depth. */
static bool is_worth_going_on(Sparse *search, size_t depth, double glance, double rival)
{
    Pace *pace = &search->pace;
    const double remaining = remaining_cost(search), next = sweep_cost(search->coset, depth);
    const bool proving = remaining < rival && pace_is_feasible(pace->watch, remaining, 1);
    pace->total = pace->done + remaining;
    pace->optimism = pace->done + next < glance ? INFINITY : 1;
    return proving || pace->done + search->uncounted + next < glance;
}

/* Sweeps each set in turn. They are not kept: the same random numbers draw the same sets again. */
static bool sweep_round(Sparse *search, size_t depth, double glance, double rival)
{
    Random random = {0};
    memcpy(search->unused, search->support, search->coset->words * sizeof(Word));
    for (size_t drawn = 0; drawn < search->sets && search->sweeps <= search->weight; drawn++) {
        if (!is_worth_going_on(search, depth, glance, rival))
            return false;
        if (!infoset_draw(&search->set, search->unused, &random)) {
            search->sets = drawn;
            break;
        }
        for (int i = 0; i < search->set.rank; i++)
            bit_add(search->unused, search->set.places[i], true);
        if (!sweep_set(search, depth))
            return false;
        search->sweeps++;
    }
    return true;
}

static Sparse size_up(const Coset *coset)
{
    Sparse search = {coset, .support = coset_support(coset)};
    search.sets = bits_count(search.support, coset->words) / (size_t)coset->dimension;
    search.outside = bits_count_outside(coset->vector, search.support, coset->words);
    search.weight = bits_count(coset->vector, coset->words) - search.outside;
    return search;
}

bool sparse_is_feasible(const Coset *coset, const Watch *watch)
{
    const Sparse search = size_up(coset);
    free(search.support);
    return pace_is_feasible(watch, remaining_cost(&search), 1);
}

bool sparse_search(const Coset *coset, double rival, const Watch *watch)
{
    Sparse search = size_up(coset);
    search.set = infoset_new(coset);
    search.unused = allocate(coset->words, sizeof(Word));
    pace_start(&search.pace, watch, 0);

    const double glance = fmin(fmax(GLANCE, GLANCED_SETS * sweep_cost(coset, 0)), rival / 4);
    for (size_t depth = 0; search.sweeps <= search.weight; depth++)
        if (depth > MAX_DEPTH || !sweep_round(&search, depth, glance, rival))
            break;

    pace_end(&search.pace);
    infoset_free(&search.set);
    grid_free(&search.rows);
    grid_free(&search.sums);
    free(search.support);
    free(search.unused);
    return search.sweeps > search.weight;
}
