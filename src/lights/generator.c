#include "lights/generator.h"

#include "base/clock.h"
#include "lights/census.h"

void generate_from_presses(Puzzle *puzzle, const Grid *presses)
{
    Reach reach = reach_new(&puzzle->rules);
    grid_clear(&puzzle->lights);
    reach_apply(&reach, presses, &puzzle->lights);
    if (puzzle->rules.quinto)
        grid_invert(&puzzle->lights);
    reach_free(&reach);
}

void generate_random(Puzzle *puzzle, uint64_t seed)
{
    const size_t lit_when_solved = puzzle->rules.quinto ? rules_cells(&puzzle->rules) : 0;
    Grid presses = grid_new(puzzle->rules.width, puzzle->rules.height);
    Random random = {scramble(seed)};
    do {
        grid_randomize(&presses, &random);
        generate_from_presses(puzzle, &presses);
    } while (grid_count(&puzzle->lights) == lit_when_solved);
    grid_free(&presses);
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

/* Without the engine's proof, presses are still the fewest if one less could not even reach so
 * many cells. */
static DealResult scatter(Puzzle *puzzle, size_t par, Random *random, double deadline,
                          Grid *presses)
{
    Reach reach = reach_new(&puzzle->rules);
    const size_t cells = rules_cells(&puzzle->rules), too_many = (par - 1) * reach.count;
    reach_free(&reach);
    while (too_many < cells && clock_now() < deadline) {
        grid_clear(presses);
        adjust_count(presses, par, random);
        generate_from_presses(puzzle, presses);
        const size_t lit = grid_count(&puzzle->lights);
        if ((puzzle->rules.quinto ? cells - lit : lit) > too_many)
            return DEAL_FOUND;
    }
    return DEAL_NOT_FOUND;
}

/* Part of a shortest solution is itself shortest, so any board that is hard enough will do. Add
 * presses to the hardest so far, and see how many of them the engine cannot save. */
static DealResult climb(Engine *engine, size_t par, Random *random, double deadline, Grid *presses)
{
    const Watch watch = {.deadline = deadline};
    const size_t cells = (size_t)presses->width * (size_t)presses->height;
    Grid trial = grid_clone(presses);
    size_t best = 0;
    for (size_t round = 0; best < par && clock_now() < deadline; round++) {
        grid_copy(&trial, presses);
        const size_t added = round == 0 ? par : 1 + random_below(random, 3);
        adjust_count(&trial, MIN(best + added, cells), random);
        if (!engine_shorten(engine, &trial, &watch))
            break;
        /* Now and then a step back leads out of a dead end. */
        if (grid_count(&trial) >= best ||
            (grid_count(&trial) + 1 == best && random_below(random, cells) == 0)) {
            grid_copy(presses, &trial);
            best = grid_count(presses);
        }
    }
    grid_free(&trial);
    adjust_count(presses, MIN(best, par), random);
    return best >= par ? DEAL_FOUND : DEAL_NOT_FOUND;
}

DealResult generate_with_par(Puzzle *puzzle, size_t par, uint64_t seed, double deadline)
{
    Engine *engine = engine_new(&puzzle->rules);
    Grid presses = grid_new(puzzle->rules.width, puzzle->rules.height);
    Random random = {scramble(seed)};
    const int rank = census_rank(engine, &puzzle->rules);

    DealResult result = DEAL_IMPOSSIBLE; /* some solution always keeps to `rank` cells */
    if (par <= (size_t)rank && rank > MAX_COUNTED_RANK)
        result = climb(engine, par, &random, deadline, &presses);
    else if (par <= (size_t)rank &&
             census_count(engine, (int)par, &random, &presses).hardest == (int)par)
        result = DEAL_FOUND;
    if (result == DEAL_NOT_FOUND)
        result = scatter(puzzle, par, &(Random){scramble(seed)}, deadline, &presses);

    generate_from_presses(puzzle, &presses);
    grid_free(&presses);
    engine_free(engine);
    return result;
}
