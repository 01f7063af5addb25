/* What check and race have in common: choosing solvers, dealing boards and keeping score. */
#ifndef CLI_SCORE_H
#define CLI_SCORE_H

#include "cli/json.h"
#include "cli/options.h"
#include "host/answer.h"

typedef struct {
    const Solver *solver;
    size_t boards, right, shortest, declined, gave_up;
    double seconds; /* on the boards that it got right */
    bool out_of_time;

    Answer failure; /* the first; its fault is FAULT_NONE if there was none */
    Puzzle failed_on;
    Effort failed_at;
} Score;

/* A score for each solver named, or for all of them. NULL, after a complaint, for a bad name. */
Score *scores_new(const Options *options, size_t *count);
void scores_free(Score *scores, size_t count);

/* Tries the boards in order, up to the first that the solver fails on or runs out of time for. */
void score_boards(Score *score, RunSettings settings, const Puzzle *puzzles, size_t count);

static inline bool score_failed(const Score *score)
{
    return score->failure.fault != FAULT_NONE;
}

/* Opens the solver's object, with the members that both commands have. */
void score_open_json(const Score *score, Json *json);

#endif
