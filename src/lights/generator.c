#include "lights/generator.h"

#include "base/clock.h"
#include "gf2/exhaustive.h"
#include "lights/census.h"

/* These choose the method, and so the board that a seed gives. They must not follow the speed of
 * the machine or of the engine. */
static const double MAX_QUICK_CLIMB = 0x1.7p36; /* solutions: one part of nullity 36, but not 37 */
static const size_t MAX_CLIMBING_BYTES = (size_t)256 << 20;    /* of quiet patterns */
static const uint64_t MAX_SCATTERED_CELLS = (uint64_t)1 << 33; /* over all tries */

void generate_from_presses(Puzzle *puzzle, const Board *presses)
{
    Reach reach = reach_new(&puzzle->rules);
    rules_target(&puzzle->rules, 0, &puzzle->lights);
    board_negate(&puzzle->lights);
    reach_apply(&reach, presses, &puzzle->lights);
    board_negate(&puzzle->lights);
    reach_free(&reach);
}

void generate_random(Puzzle *puzzle, uint64_t seed)
{
    Board presses = rules_board(&puzzle->rules);
    Random random = {scramble(seed)};
    do {
        grid_randomize(&presses.bits, &random);
        generate_from_presses(puzzle, &presses);
    } while (puzzle_is_solved(puzzle));
    board_free(&presses);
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
        generate_from_presses(puzzle, &(Board){*presses, 2});
        const size_t lit = grid_count(&puzzle->lights.bits);
        if ((rules_are_quinto(&puzzle->rules) ? cells - lit : lit) > within_reach)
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
        if (grid_count(&trial) >= best ||
            (grid_count(&trial) + 1 == best && random_below(&random, cells) == 0)) {
            grid_copy(presses, &trial);
            best = grid_count(presses);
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

static DealResult pick_counted(Engine *engine, int par, Random random, double deadline,
                               Grid *presses)
{
    const Distribution counted = census_count(engine, par, &random, deadline, presses);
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
        return pick_counted(engine, (int)par, random, deadline, presses);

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
    Engine *engine = engine_new(&puzzle->rules);
    Grid presses = grid_new(puzzle->rules.width, puzzle->rules.height);
    const DealResult result =
        find_presses(engine, puzzle, par, (Random){scramble(seed)}, deadline, &presses);
    generate_from_presses(puzzle, &(Board){presses, 2});
    grid_free(&presses);
    engine_free(engine);
    return result;
}
