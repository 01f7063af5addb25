#include "cli/described_board.h"

#include "base/clock.h"
#include "cli/input.h"
#include "deal/generator.h"
#include "formats/write/notation_writer.h"

#include <inttypes.h>

static const double DEAL_TIMEOUT = 10;

static void explain_failure(DealResult result, const Rules *rules, uint64_t par)
{
    static const char *const reasons[] = {
        [DEAL_OUT_OF_TIME] = " in time",
        [DEAL_PROOF_TOO_SLOW] = ": its boards have too many solutions to compare within the "
                                "time-out; try a much smaller par, or --timeout 0",
        [DEAL_BEYOND_PROOF] = ": its boards have too many solutions to compare, however long the "
                              "time-out; try a much smaller par",
    };
    char name[RULES_TITLE_SIZE];
    rules_title(rules, name);
    if (par == 0)
        complain("every solvable board of %s is solved already", name);
    else if (result == DEAL_IMPOSSIBLE)
        complain("no board of %s has par %" PRIu64, name, par);
    else
        complain("found no board of %s with a proven par of %" PRIu64 "%s", name, par,
                 reasons[result]);
}

ExitStatus deal_puzzle(const Options *options, Puzzle *puzzle)
{
    const ExitStatus status = input_rules(options, puzzle);
    if (status != STATUS_DONE)
        return status;

    const uint64_t seed = option_given(options, OPTION_SEED) ? options->seed : random_seed();
    DealResult result = DEAL_FOUND;
    if (option_given(options, OPTION_ALL_ON))
        puzzle_fill(puzzle, 1);
    else if (!option_given(options, OPTION_PAR))
        result = generate_random(puzzle, seed) ? DEAL_FOUND : DEAL_IMPOSSIBLE;
    else
        result = generate_with_par(puzzle, (size_t)options->par, seed,
                                   clock_now() + options_timeout(options, DEAL_TIMEOUT));
    if (result == DEAL_FOUND)
        return STATUS_DONE;

    explain_failure(result, &puzzle->rules, options->par);
    puzzle_free(puzzle);
    return result == DEAL_IMPOSSIBLE ? STATUS_NEGATIVE : STATUS_FAILED;
}
