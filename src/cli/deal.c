#include "cli/deal.h"

#include "base/clock.h"
#include "lights/generator.h"

#include <inttypes.h>

static const double DEAL_TIMEOUT = 10;

ExitStatus deal_puzzle(const Options *options, Puzzle *puzzle)
{
    const Rules rules = options_rules(options);
    const uint64_t seed = option_given(options, OPTION_SEED) ? options->seed : random_seed();
    DealResult result = DEAL_FOUND;
    *puzzle = puzzle_new(&rules);
    if (option_given(options, OPTION_ALL_ON))
        grid_invert(&puzzle->lights);
    else if (!option_given(options, OPTION_PAR))
        generate_random(puzzle, seed);
    else
        result = generate_with_par(puzzle, (size_t)options->par, seed,
                                   clock_now() + options_timeout(options, DEAL_TIMEOUT));
    if (result == DEAL_FOUND)
        return STATUS_DONE;

    char name[RULES_TEXT_SIZE];
    rules_describe(&rules, name);
    grid_free(&puzzle->lights);
    complain(result == DEAL_IMPOSSIBLE ? "no board of %s has par %" PRIu64
                                       : "found no board of %s with a proven par of %" PRIu64
                                         " in time",
             name, options->par);
    return result == DEAL_IMPOSSIBLE ? STATUS_NEGATIVE : STATUS_FAILED;
}
