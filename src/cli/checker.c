#include "cli/checker.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "cli/suite.h"

#include <stdlib.h>

enum {
    CHECK_TIMEOUT = 3,       /* seconds */
    TIMEOUTS_IN_A_STAGE = 5, /* before a solver counts as slow */
    TELLING_SIDE = 3,        /* smaller boards are too easy to get right by accident */
    ENOUGH_ANSWERS = 10,     /* on such boards */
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
    size_t telling_tried, telling_right;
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

static void count_telling(Checker *checker, const Rules *rules, Mark mark)
{
    if (checker->stage_count > 1 && MIN(rules->width, rules->height) < TELLING_SIDE)
        return;
    checker->telling_tried += mark.verdict != VERDICT_DECLINED;
    checker->telling_right += mark.verdict == VERDICT_SOLVED && mark.presses > 0;
}

/* The path for "any solution will do" can only add a fault, and is not counted. */
static void try_for_any(Checker *checker, Stage *stage, Mark *marks)
{
    Checker aside = *checker;
    aside.settings.effort = EFFORT_ANY;
    try_stage(&aside, stage, marks);
    checker->result.score.failure = aside.result.score.failure;
}

CheckResult check_solver(const Options *options, const Solver *solver)
{
    Checker checker = {.result = {{solver}},
                       .settings = {.effort = EFFORT_SHORTEST,
                                    .timeout = options_timeout(options, CHECK_TIMEOUT),
                                    .in_process = option_given(options, OPTION_IN_PROCESS)},
                       .stage_count = suite_stage_count(options),
                       .random = {options->seed}};
    CheckResult *result = &checker.result;
    for (size_t i = 0; i < checker.stage_count && !score_failed(&result->score); i++) {
        Stage stage = suite_stage(options, i);
        Mark *marks = allocate(stage.count, sizeof *marks);
        for (size_t tried = try_stage(&checker, &stage, marks); tried-- > 0;) {
            count_telling(&checker, &stage.puzzles[tried].rules, marks[tried]);
            /* What a solver does not claim to handle is no part of its check. */
            result->score.boards -= marks[tried].not_asked;
            result->score.declined -= marks[tried].not_asked;
        }
        if (stage.also_for_any)
            try_for_any(&checker, &stage, marks);
        free(marks);
        stage_free(&stage);
    }

    /* One that declines all the telling boards has been tried on all that it is meant for. */
    const bool only_small = checker.telling_tried == 0 && result->score.declined > 0;
    const size_t enough = checker.stage_count > 1 ? ENOUGH_ANSWERS : 1;
    result->cut_short = result->hurried && !score_failed(&result->score) && !only_small &&
                        checker.telling_right < enough;
    return *result;
}
