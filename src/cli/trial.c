#include "cli/trial.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "cli/suite.h"

#include <stdlib.h>

enum {
    CHECK_TIMEOUT = 3,       /* seconds */
    TIMEOUTS_IN_A_ROUND = 5, /* before a solver counts as slow */
    TELLING_SIDE = 3,        /* smaller boards are too easy to get right by accident */
    ENOUGH_ANSWERS = 10,     /* on such boards */
};

/* Once a solver is hurried, a round gives a few boards time for a slow start, and then all the
 * others a moment each. These are parts of the time-out, for a board and for all rounds. */
static const struct {
    double parts_for_a_board, timeouts_in_all;
} paces[] = {{30, 1.5}, {1000, 6}};

typedef struct {
    Trial trial;
    RunSettings settings;
    size_t round_count;
    Random random;
    size_t telling_tried, telling_right;
} Examiner;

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
static size_t try_round(Examiner *examiner, Round *round, Mark *marks)
{
    Trial *trial = &examiner->trial;
    RunSettings settings = examiner->settings;
    size_t done = 0;
    if (!trial->hurried) {
        settings.quota = TIMEOUTS_IN_A_ROUND * settings.timeout;
        done = score_boards(&trial->score, settings, round->puzzles, round->count, marks);
        trial->hurried =
            !score_failed(&trial->score) && (done < round->count || trial->score.out_of_time);
    }
    shuffle(round->puzzles + done, round->count - done, &examiner->random);

    double end = clock_now();
    for (size_t i = 0; i < COUNT_OF(paces); i++) {
        end += settings.timeout * paces[i].timeouts_in_all / (double)examiner->round_count;
        settings.budget = budget_from(settings.timeout, paces[i].parts_for_a_board);
        settings.quota = end - clock_now();
        if (settings.quota > 0)
            done += score_boards(&trial->score, settings, round->puzzles + done,
                                 round->count - done, marks + done);
    }
    return done;
}

static void count_telling(Examiner *examiner, const Rules *rules, Mark mark)
{
    if (examiner->round_count > 1 && MIN(rules->width, rules->height) < TELLING_SIDE)
        return;
    examiner->telling_tried += mark.verdict != VERDICT_DECLINED;
    examiner->telling_right += mark.verdict == VERDICT_SOLVED && mark.presses > 0;
}

/* The path for "any solution will do" can only add a fault, and is not counted. */
static void try_for_any(Examiner *examiner, Round *round, Mark *marks)
{
    Examiner aside = *examiner;
    aside.settings.effort = EFFORT_ANY;
    try_round(&aside, round, marks);
    examiner->trial.score.failure = aside.trial.score.failure;
}

Trial trial_run(const Options *options, const Solver *solver)
{
    Examiner examiner = {.trial = {{solver}},
                         .settings = {.effort = EFFORT_SHORTEST,
                                      .timeout = options_timeout(options, CHECK_TIMEOUT),
                                      .in_process = option_given(options, OPTION_IN_PROCESS)},
                         .round_count = suite_round_count(options),
                         .random = {options->seed}};
    Trial *trial = &examiner.trial;
    for (size_t i = 0; i < examiner.round_count && !score_failed(&trial->score); i++) {
        Round round = suite_round(options, i);
        Mark *marks = allocate(round.count, sizeof *marks);
        for (size_t tried = try_round(&examiner, &round, marks); tried-- > 0;) {
            count_telling(&examiner, &round.puzzles[tried].rules, marks[tried]);
            /* What a solver does not claim to handle is no part of its check. */
            trial->score.boards -= marks[tried].not_asked;
            trial->score.declined -= marks[tried].not_asked;
        }
        if (round.also_for_any)
            try_for_any(&examiner, &round, marks);
        free(marks);
        round_free(&round);
    }

    /* One that declines all the telling boards has been tried on all that it is meant for. */
    const bool only_small = examiner.telling_tried == 0 && trial->score.declined > 0;
    const size_t enough = examiner.round_count > 1 ? ENOUGH_ANSWERS : 1;
    trial->cut_short = trial->hurried && !score_failed(&trial->score) && !only_small &&
                       examiner.telling_right < enough;
    return *trial;
}
