/* Taking one solver through the boards of check, in a bearable time whatever its habits. */
#ifndef CLI_TRIAL_H
#define CLI_TRIAL_H

#include "cli/score.h"

typedef struct {
    Score score;
    bool hurried;   /* it was slow, or used all its time, so later boards were on a budget */
    bool cut_short; /* that left too few answers to judge by */
} Trial;

/* The trial's score is to be freed. */
Trial trial_run(const Options *options, const Solver *solver);

static inline bool trial_passed(const Trial *trial)
{
    return !score_failed(&trial->score) && trial->score.right > 0 && !trial->cut_short;
}

#endif
