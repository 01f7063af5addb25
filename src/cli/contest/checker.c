#include "cli/contest/checker.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "cli/wait.h"

#include <stdlib.h>

enum {
    CHECK_TIMEOUT = 3,       /* seconds */
    TIMEOUTS_IN_A_STAGE = 5, /* before a solver counts as slow */
};

/* Once a solver is hurried, a stage gives a few boards time for a slow start, and then all the
 * others a moment each. These are parts of the time-out, for a board and for all stages. */
static const struct {
    double parts_for_a_board, timeouts_in_all;
} paces[] = {{30, 1.5}, {1000, 6}};

typedef struct {
    CheckResult result;
    RunSettings settings;
    size_t stage_count;
    Random random;
} Checker;

/* So that whatever part of them there is time for has every piece in it. */
static void shuffle(Puzzle *puzzles, size_t count, Random *random)
{
    for (; count > 1; count--) {
        const size_t other = random_below(random, count);
        const Puzzle last = puzzles[count - 1];
        puzzles[count - 1] = puzzles[other];
        puzzles[other] = last;
    }
}

/* Returns how many boards were tried. */
static size_t try_stage(Checker *checker, Stage *stage, Mark *marks)
{
    CheckResult *result = &checker->result;
    RunSettings settings = checker->settings;
    size_t done = 0;
    if (!result->hurried) {
        settings.quota = TIMEOUTS_IN_A_STAGE * settings.timeout;
        done = score_boards(&result->score, settings, stage->puzzles, stage->count, marks);
        result->hurried =
            !score_failed(&result->score) && (done < stage->count || result->score.out_of_time);
    }
    shuffle(stage->puzzles + done, stage->count - done, &checker->random);

    double end = clock_now();
    for (size_t i = 0; i < COUNT_OF(paces); i++) {
        end += settings.timeout * paces[i].timeouts_in_all / (double)checker->stage_count;
        settings.budget = budget_from(settings.timeout, paces[i].parts_for_a_board);
        settings.quota = end - clock_now();
        if (settings.quota > 0)
            done += score_boards(&result->score, settings, stage->puzzles + done,
                                 stage->count - done, marks + done);
    }
    return done;
}

static void count_marks(CheckResult *result, const Stage *stage, const Mark *marks, size_t tried)
{
    for (size_t i = 0; i < tried; i++) {
        coverage_add(&result->coverage, &stage->puzzles[i], marks[i]);
        /* What a solver does not claim to handle is no part of its check. */
        if (marks[i].not_asked) {
            result->score.boards--;
            result->score.declined--;
        }
    }
    /* A board that there was no time for shows as little as one that was declined. */
    for (size_t i = tried; i < stage->count; i++)
        coverage_add(&result->coverage, &stage->puzzles[i], (Mark){VERDICT_DECLINED});
}

/* A slow solver gets to few boards, so it must have solved enough even if it gave up on none. */
static bool is_cut_short(const CheckResult *result)
{
    const Coverage *coverage = &result->coverage;
    const size_t enough = coverage->one_size ? 1 : ENOUGH_SOLVED;
    const Tally large = coverage->kinds[KIND_ANY].large;
    const bool only_small = large.solved + large.unsolved == 0 && result->score.declined > 0;
    const bool too_few = !only_small && large.solved < enough;
    const bool gave_up_too_many = result->score.gave_up > 0 && !coverage_is_enough(coverage);
    return result->hurried && !score_failed(&result->score) && (too_few || gave_up_too_many);
}

/* The path for "any solution will do" can only add a fault, and is not counted. */
static void try_for_any(Checker *checker, Stage *stage, Mark *marks)
{
    Checker aside = *checker;
    aside.settings.effort = EFFORT_ANY;
    try_stage(&aside, stage, marks);
    checker->result.score.failure = aside.result.score.failure;
}

CheckResult check_solver(const Suite *suite, const Solver *solver)
{
    const Options *options = suite->options;
    Checker checker = {.result = {{solver}},
                       .settings = {.effort = EFFORT_SHORTEST,
                                    .timeout = options_timeout(options, CHECK_TIMEOUT),
                                    .in_process = option_given(options, OPTION_IN_PROCESS)},
                       .stage_count = suite_stage_count(suite),
                       .random = {options->seed}};
    CheckResult *result = &checker.result;
    result->coverage =
        (Coverage){await_about(solver).handles, suite_is_narrowed(suite), checker.stage_count == 1};
    for (size_t i = 0; i < checker.stage_count && !score_failed(&result->score); i++) {
        Stage stage = suite_stage(suite, i);
        Mark *marks = allocate(stage.count, sizeof *marks);
        count_marks(result, &stage, marks, try_stage(&checker, &stage, marks));
        if (stage.also_for_any)
            try_for_any(&checker, &stage, marks);
        free(marks);
        stage_free(&stage);
    }
    result->cut_short = is_cut_short(result);
    return *result;
}
