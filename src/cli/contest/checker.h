/* Taking one solver through the boards of check, in a bearable time whatever its habits. */
#ifndef CLI_CONTEST_CHECKER_H
#define CLI_CONTEST_CHECKER_H

#include "cli/contest/coverage.h"
#include "cli/contest/suite.h"

typedef struct {
    Score score;
    Coverage coverage;
    bool hurried;   /* it was slow, or used all its time, so later boards were on a budget */
    bool cut_short; /* that left too few answers to judge by */
} CheckResult;

/* The result's score is to be freed. */
CheckResult check_solver(const Suite *suite, const Solver *solver);

static inline bool check_passed(const CheckResult *result)
{
    const bool has_shown_enough = result->score.right > 0 && coverage_is_enough(&result->coverage);
    return !score_failed(&result->score) && has_shown_enough && !result->cut_short;
}

#endif
