#include "deal/generator.h"

#include "base/clock.h"
#include "deal/random_walk.h"
#include "gf2/shortest/exhaustive.h"
#include "study/census.h"

/* These choose the method, and so the board that a seed gives. They must not follow the speed of
 * the machine or of the engine. */
static const double MAX_QUICK_CLIMB = 0x1.7p36; /* solutions: one part of nullity 36, but not 37 */
static const size_t MAX_CLIMBING_BYTES = (size_t)256 << 20;    /* of quiet patterns */
static const uint64_t MAX_SCATTERED_CELLS = (uint64_t)1 << 33; /* over all tries */

/* Where any one state will do, raising every lamp alike changes only which it will be. */
static void vary_target(Puzzle *puzzle, Random *random)
{
    if (puzzle->rules.goal != GOAL_SAME)
        return;
    Board shift = rules_board(&puzzle->rules);
    rules_target(&puzzle->rules, (int)random_below(random, (size_t)shift.states), &shift);
    board_subtract(&puzzle->lights, &shift);
    board_free(&shift);
}

bool generate_random(Puzzle *puzzle, uint64_t seed)
{
    enum { TRIES = 128 }; /* the solved boards are all of the solvable ones, or at most half */
    Board presses = rules_board(&puzzle->rules);
    Random random = {scramble(seed)};
    bool found = false;
    for (int i = 0; i < TRIES && !found; i++) {
        board_randomize(&presses, &random);
        puzzle_set_solved_by(puzzle, &presses);
        found = !puzzle_is_solved(puzzle);
    }
    vary_target(puzzle, &random);
    board_free(&presses);
    return found;
}

/* Sets or clears cells, each choice of them as likely as another, until `target` are set. */
static void adjust_count(Grid *presses, size_t target, Random *random)
{
    const size_t count = grid_count(presses),
                 cells = (size_t)presses->width * (size_t)presses->height;
    const bool surplus = count > target;
    size_t wanted = surplus ? count - target : target - count,
           candidates = surplus ? count : cells - count;
    for (int y = 0; y < presses->height && wanted > 0; y++) {
        for (int x = 0; x < presses->width && wanted > 0; x++) {
            if (grid_get(presses, x, y) == surplus && random_below(random, candidates--) < wanted) {
                grid_flip(presses, x, y);
                wanted--;
            }
        }
    }
}

static size_t lamps_to_change(const Puzzle *puzzle)
{
    Board changes = rules_board(&puzzle->rules);
    puzzle_changes(puzzle, 0, &changes);
    const size_t count = board_sum(&changes);
    board_free(&changes);
    return count;
}

/* A press toggles only so many cells, so `par` presses are the fewest if they change more cells
 * than one press less could. That needs no search, but works only where presses rarely overlap. */
static DealResult scatter(Puzzle *puzzle, size_t par, Random random, double deadline, Grid *presses)
{
    Reach reach = reach_new(&puzzle->rules);
    const size_t cells = rules_cells(&puzzle->rules), within_reach = (par - 1) * reach.count;
    reach_free(&reach);
    for (uint64_t work = 0; within_reach < cells && work < MAX_SCATTERED_CELLS; work += cells) {
        if (clock_now() >= deadline)
            return DEAL_OUT_OF_TIME;
        grid_clear(presses);
        adjust_count(presses, par, &random);
        puzzle_set_solved_by(puzzle, &(Board){*presses, 2});
        if (lamps_to_change(puzzle) > within_reach)
            return DEAL_FOUND;
    }
    return DEAL_BEYOND_PROOF;
}

/* Part of a shortest solution is itself shortest, so any board that is hard enough will do. Adds
 * presses to the hardest so far, and shortens the result, until `par` presses are left. */
static DealResult climb(const Grid *quiet, size_t par, Random random, double deadline,
                        Grid *presses)
{
    const Watch watch = {.deadline = deadline};
    const size_t cells = (size_t)presses->width * (size_t)presses->height;
    grid_clear(presses);
    Grid trial = grid_clone(presses);
    size_t best = 0;
    for (size_t round = 0; best < par && clock_now() < deadline; round++) {
        grid_copy(&trial, presses);
        const size_t added = round == 0 ? par : 1 + random_below(&random, 3);
        adjust_count(&trial, MIN(best + added, cells), &random);
        if (!exhaustive_lighten(quiet, trial.words, &watch))
            break;
        /* Now and then a step back leads out of a dead end. */
        const size_t reached = grid_count(&trial);
        const bool steps_back = reached + 1 == best && random_below(&random, cells) == 0;
        if (reached >= best || steps_back) {
            grid_copy(presses, &trial);
            best = reached;
        }
    }
    grid_free(&trial);
    adjust_count(presses, MIN(best, par), &random);
    if (best >= par)
        return DEAL_FOUND;
    return best == 0 && clock_now() < deadline ? DEAL_PROOF_TOO_SLOW : DEAL_OUT_OF_TIME;
}

/* How many solutions a round of the climb looks at, or infinity if it cannot be done. */
static double climbing_cost(Engine *engine, const Grid *board)
{
    if ((size_t)engine_nullity(engine) > MAX_CLIMBING_BYTES / (grid_words(board) * sizeof(Word)))
        return INFINITY;
    const Grid *quiet = engine_quiet_patterns(engine);
    return quiet->height == engine_nullity(engine) ? exhaustive_cost(quiet) : INFINITY;
}

static DealResult pick_counted(Engine *engine, const Rules *rules, int par, Random random,
                               double deadline, Grid *presses)
{
    const Distribution counted = census_count(engine, rules, par, &random, deadline, presses);
    if (counted.out_of_time)
        return DEAL_OUT_OF_TIME;
    return counted.hardest == par ? DEAL_FOUND : DEAL_IMPOSSIBLE;
}

static DealResult find_presses(Engine *engine, Puzzle *puzzle, size_t par, Random random,
                               double deadline, Grid *presses)
{
    const int rank = census_rank(engine, &puzzle->rules);
    if (par > (size_t)rank)
        return DEAL_IMPOSSIBLE; /* some solution always keeps to `rank` cells */
    if (rank <= MAX_COUNTED_RANK)
        return pick_counted(engine, &puzzle->rules, (int)par, random, deadline, presses);

    const double cost = climbing_cost(engine, presses);
    if (cost > MAX_QUICK_CLIMB) {
        const DealResult result = scatter(puzzle, par, random, deadline, presses);
        if (result != DEAL_BEYOND_PROOF || isinf(cost))
            return result;
    }
    return climb(engine_quiet_patterns(engine), par, random, deadline, presses);
}

DealResult generate_with_par(Puzzle *puzzle, size_t par, uint64_t seed, double deadline)
{
    Engine *engine = engine_update(NULL, &puzzle->rules, &(Watch){deadline});
    if (!engine)
        return DEAL_OUT_OF_TIME;
    Random random = {scramble(seed)};
    Board presses = rules_board(&puzzle->rules);
    DealResult result;
    if (rules_are_regular(&puzzle->rules) && puzzle->rules.goal != GOAL_SAME)
        result = find_presses(engine, puzzle, par, random, deadline, &presses.bits);
    else
        result = random_walk(engine, &puzzle->rules, par, &random, deadline, &presses);
    puzzle_set_solved_by(puzzle, &presses);
    vary_target(puzzle, &random);
    board_free(&presses);
    engine_free(engine);
    return result;
}
