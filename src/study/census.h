/* What can be said of all the boards under some rules. */
#ifndef STUDY_CENSUS_H
#define STUDY_CENSUS_H

#include "engine/engine.h"
#include "rules/puzzle.h"

enum {
    MAX_COUNTED_RANK = 28,                  /* with two states */
    MAX_COUNTED_PAR = 9 * (MAX_STATES - 1), /* as 2^28 boards have at most nine digits */
};

typedef struct {
    SpanSize boards, solvable;
    SpanSize ways; /* to solve each solvable one */
} BoardCounts;

typedef struct {
    uint64_t rank, nullity;
} Dimensions;

typedef struct {
    int hardest;                          /* the largest par */
    uint64_t boards[MAX_COUNTED_PAR + 1]; /* by par */
    bool out_of_time; /* so the count stops at `hardest`, and the pars may not */
} Distribution;

/* Rank and nullity have a meaning if the number of states is prime. */
bool census_has_rank(const Rules *rules);
int census_rank(const Engine *engine, const Rules *rules);

/* Both, from the number of quiet patterns, on a board of any size. */
Dimensions census_dimensions(SpanSize quiet, const Rules *rules);

BoardCounts census_boards(Engine *engine, const Rules *rules);

/* A new board. Each cell has the least digit above 0 that any member of the kernel has there, or 0
 * if none covers it. A lamp can change alone exactly if no witness covers it. */
Board census_steps(Engine *engine, const Rules *rules, KernelSide side);

/* No board needs more presses than this. */
size_t census_bound(Engine *engine, const Rules *rules);

/* Counts all solvable boards by par, and sets the lights to a hardest one. False if too many. */
bool census_distribution(Engine *engine, Puzzle *hardest, Distribution *distribution);

/* ---- Its two methods ---- */

/* For two states, one target and a rank up to the limit. Counts up to `par`, and sets `presses` to
 * a solution, not always a shortest one, of a random board of that par. Where the pars end sooner,
 * the board is a hardest one. */
Distribution census_count(Engine *engine, const Rules *rules, int par, Random *random,
                          double deadline, Grid *presses);

/* For any rules, and far fewer boards. */
bool census_digits_fit(const Rules *rules, const BoardCounts *counts);
Distribution census_count_digits(const BoardCounts *counts, Puzzle *hardest);

#endif
