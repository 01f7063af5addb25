/* The game's side of include/xlightoff.h. A solver's work goes straight into an Output in shared
 * memory, so it is still there if the solver crashes or has to be stopped. */
#ifndef HOST_JOB_H
#define HOST_JOB_H

#include "engine/engine.h"
#include "rules/puzzle.h"

#include <stdatomic.h>
#include <xlightoff.h>

typedef enum {
    EFFORT_ANY,
    EFFORT_PROOF,    /* the shortest if that can be proven in time, and otherwise any at once */
    EFFORT_SHORTEST, /* the best that the time allows */
} Effort;

/* The solver can overwrite any of this, so it holds claims and never a verdict. */
typedef struct {
    atomic_int offer;   /* 1 or 2 for the board with the best offer, or 0 */
    unsigned witnesses; /* a bit for each target whose board, in order, holds a witness */
    int result;         /* what the solver returned, which need not be an xlo_result */
    int bad_cell;
    uint8_t returned, used_bad_cell, not_asked;
    uint8_t too_late; /* something was left out, since the job is strict */
    double seconds;
    Word boards[]; /* one for each target, and at least two: an offer is whole while the next is
                      written */
} Output;

/* What the two processes tell each other while the solver works. */
typedef struct {
    atomic_bool stop;
    _Atomic(float) share; /* of the work that is done */
    atomic_size_t fewest; /* presses offered, or SIZE_MAX */
} Signals;

struct xlo_job {
    Effort effort;
    bool strict; /* what comes after the board's time is up does not count */
    Signals *signals;

    const Puzzle *puzzle;
    Output *output;
    double deadline, board_deadline; /* the first is for the target at hand */
    size_t fewest;
    int target; /* of the rules, which `changes` lead to */
    Board changes, draft;
    void **blocks; /* from xlo_alloc */
    size_t block_count, block_capacity;

    /* Kept from board to board while the rules stay the same. */
    Reach reach;
    Engine *engine;
    char piece[PIECE_NAME_SIZE];
};

/* What a solver must handle to be given a puzzle with these rules. */
unsigned rules_demands(const Rules *rules);

size_t output_size(const Rules *rules);

/* Counted from 0. */
Board output_board(Output *output, const Rules *rules, int index);

/* A job starts out with only its first three members, and serves any number of boards. */
void job_run(xlo_job *job, const xlo_solver *solver, const Puzzle *puzzle, Output *output,
             double deadline);
void job_free(xlo_job *job);

/* Put the job's draft in its output. */
void job_publish(xlo_job *job);
void job_publish_witness(xlo_job *job);

#endif
