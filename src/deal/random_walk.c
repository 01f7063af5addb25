#include "deal/random_walk.h"

#include "engine/indexing.h"
#include "study/census.h"
#include "study/powers.h"

#include <math.h>

/* These decide the board that a seed gives. */
static const double MAX_QUICK_SEARCH = 0x1.8p24; /* solutions */
enum { SCATTER_TRIES = 1000 };

enum { ROUNDS_BEFORE_COUNTING = 1000 };
static const double LONGEST_COUNT = 2, COUNT_PER_BOARD = 2e-6; /* seconds */

static const size_t UNPROVEN = SIZE_MAX;

typedef struct {
    Engine *engine;
    Random *random;
    Watch watch;
    Reach reach;
    Indexing indexing;
    Board kept, trial; /* presses */
    Board changes, solution, first_target;
} Wanderer;

/* Sets the trial to the presses kept so far, and `count` more. With `wrap`, a
 * button at its highest goes back to 0; without, it is passed over. */
static void try_presses(Wanderer *self, size_t count, bool wrap)
{
    const CellList *buttons = &self->indexing.buttons;
    board_copy(&self->trial, &self->kept);
    while (count > 0) {
        const Cell cell = buttons->cells[random_below(self->random, (size_t)buttons->count)];
        if (wrap || board_get(&self->trial, cell) < rules_most_turns(&self->reach.rules)) {
            board_add(&self->trial, cell, 1);
            count--;
        }
    }
}

/* Sets the changes that lead to a target, from the board that the trial takes to the first. */
static void aim(Wanderer *self, int target)
{
    rules_target(&self->reach.rules, target, &self->changes);
    board_subtract(&self->changes, &self->first_target);
    reach_apply(&self->reach, &self->trial, &self->changes);
}

/* A press adds only so much to the lamps, so one press less may fall short of every target. */
static bool needs_at_least(Wanderer *self, size_t par)
{
    for (int target = 0; target < rules_target_count(&self->reach.rules); target++) {
        aim(self, target);
        if (rules_count_presses(&self->reach.rules, &self->changes) <=
            (par - 1) * self->reach.widest)
            return false;
    }
    return true;
}

static size_t proven_par(Wanderer *self)
{
    size_t par = UNPROVEN;
    for (int target = 0; target < rules_target_count(&self->reach.rules); target++) {
        aim(self, target);
        if (!engine_solve(self->engine, &self->changes, &self->solution))
            continue;
        if (!engine_shorten(self->engine, &self->solution, &self->watch))
            return UNPROVEN;
        par = MIN(par, rules_count_presses(&self->reach.rules, &self->solution));
    }
    return par;
}

/* False where there are too many boards to count, or there is too little time. */
static bool is_past_the_hardest(const Wanderer *self, size_t par)
{
    Puzzle hardest = puzzle_new(&self->reach.rules);
    Distribution distribution;
    const double boards = powers_value(census_boards(self->engine, &hardest.rules).solvable);
    const bool counted =
        clock_now() + fmin(boards * COUNT_PER_BOARD, LONGEST_COUNT) < self->watch.deadline &&
        census_distribution(self->engine, &hardest, &distribution);
    puzzle_free(&hardest);
    return counted && par > (size_t)distribution.hardest;
}

/* A press raises the par by 1 at most, so adding no more than are missing never overshoots. */
static DealResult walk(Wanderer *self, size_t par)
{
    const size_t buttons = (size_t)self->indexing.buttons.count;
    size_t best = 0, stride = par;
    for (size_t round = 0; !watch_expired(&self->watch); round++) {
        try_presses(self, MIN(stride, par - best), round > 0);
        const size_t reached = proven_par(self);
        if (reached == par)
            return DEAL_FOUND;
        if (reached == UNPROVEN)
            return watch_expired(&self->watch) ? DEAL_OUT_OF_TIME : DEAL_PROOF_TOO_SLOW;
        if (round == 0 && par > census_bound(self->engine, &self->reach.rules))
            return DEAL_IMPOSSIBLE;
        if (round == ROUNDS_BEFORE_COUNTING && is_past_the_hardest(self, par))
            return DEAL_IMPOSSIBLE;
        if (reached <= best)
            stride = stride > 1 ? stride / 2 : 1 + random_below(self->random, 3);
        /* Now and then a step back leads out of a dead end. */
        if (reached >= best || random_below(self->random, 8 * buttons * (best - reached)) == 0) {
            board_copy(&self->kept, &self->trial);
            best = reached;
        }
    }
    return DEAL_OUT_OF_TIME;
}

static DealResult find_board(Wanderer *self, size_t par)
{
    if (par > (size_t)self->indexing.buttons.count * (size_t)rules_most_turns(&self->reach.rules))
        return DEAL_IMPOSSIBLE;
    const int tries =
        powers_value(engine_quiet_size(self->engine)) > MAX_QUICK_SEARCH ? SCATTER_TRIES : 0;
    for (int i = 0; i < tries && !watch_expired(&self->watch); i++) {
        try_presses(self, par, false);
        if (needs_at_least(self, par))
            return DEAL_FOUND;
    }
    return walk(self, par);
}

DealResult random_walk(Engine *engine, const Rules *rules, size_t par, Random *random,
                       double deadline, Board *presses)
{
    Wanderer self = {engine, random, {deadline}, reach_new(rules), indexing_new(rules)};
    Board *const boards[] = {&self.kept, &self.trial, &self.changes, &self.solution,
                             &self.first_target};
    for (size_t i = 0; i < COUNT_OF(boards); i++)
        *boards[i] = rules_board(rules);
    rules_target(rules, 0, &self.first_target);
    const DealResult result = find_board(&self, par);
    board_copy(presses, &self.trial);
    for (size_t i = 0; i < COUNT_OF(boards); i++)
        board_free(boards[i]);
    indexing_free(&self.indexing);
    reach_free(&self.reach);
    return result;
}
