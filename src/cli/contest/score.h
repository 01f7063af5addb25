/* What check and race have in common: choosing solvers, and keeping score. */
#ifndef CLI_CONTEST_SCORE_H
#define CLI_CONTEST_SCORE_H

#include "cli/options.h"
#include "formats/write/json_writer.h"
#include "host/answer.h"

/* The solvers that are named, or all of them. False, after a complaint, for a bad name. */
bool choose_solvers(const Options *options, SolverList *list);

/* Of a column that holds any of their names. */
int solver_name_width(const SolverList *list);

/* The first fault of a solver. */
typedef struct {
    Fault fault; /* FAULT_NONE if there was none */
    char cause[EXPLANATION_SIZE];
    Puzzle puzzle;
    RunSettings settings;
    Board presses; /* for FAULT_WRONG_PRESSES */
} Failure;

/* Starts out with only its solver. */
typedef struct {
    const Solver *solver;
    size_t boards, right, shortest, declined, gave_up;
    size_t late;    /* boards on which it ran past its time, or offered something after it */
    size_t missed;  /* those among them that this left without an answer; they count as given up */
    double late_by; /* seconds, at most */
    double seconds; /* on the boards that it got right */
    bool out_of_time; /* on any board */
    Failure failure;
} Score;

/* What is kept of one answer. */
typedef struct {
    Verdict verdict;
    size_t presses, fewest;
    bool not_asked;
} Mark;

/* Tries the boards in order, until the solver fails or the settings end the run. Returns how many
 * were tried, and gives each a mark. */
size_t score_boards(Score *score, RunSettings settings, const Puzzle *puzzles, size_t count,
                    Mark *marks);
void score_free(Score *score);

/* One of so many parts of a time-out, but no less than a solver could make use of. */
double budget_from(double timeout, double parts);

static inline bool score_failed(const Score *score)
{
    return score->failure.fault != FAULT_NONE;
}

/* Whether it could be compiled and loaded. */
static inline bool score_ran(const Score *score)
{
    return score->failure.fault != FAULT_NOT_BUILT;
}

/* Opens the solver's object, with the members that both commands have. */
void score_open_json(const Score *score, Json *json);

#endif
