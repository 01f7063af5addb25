/* One solver going through a list of boards in a child process, under a time limit. If the child
 * is lost, that costs one board, and a new child goes on with the next. */
#ifndef HOST_RUN_H
#define HOST_RUN_H

#include "host/job.h"
#include "host/solvers.h"
#include "host/task.h"

enum { USUAL_TIMEOUT = 10 }; /* seconds */

typedef struct {
    const Solver *solver;
    Effort effort;

    /* Seconds for each board. It may be NEVER, or 0 for what is usual at the board's size. */
    double timeout;

    /* Ends the run at the first board on which the child is lost. Without a budget, a board that
     * takes all its time ends it too. */
    bool stop_early;

    bool in_process; /* no child and no protection, for a debugger */

    /* If not 0, xlo_should_stop turns true after so many seconds, while the child is still only
     * killed after the time-out. */
    double budget;

    bool strict; /* for a race: only what is offered before xlo_should_stop turns true counts */

    double quota;        /* with stop_early and if not 0, no board is begun after so many seconds */
    const char *library; /* of a dropped-in solver; a query fills this in */
} RunSettings;

typedef struct RunStatus RunStatus;

typedef struct {
    RunSettings settings;
    const Puzzle *puzzles; /* the caller's, and needed until run_free */
    size_t count;
    size_t reached; /* once the run is over: the boards that were tried */
    Task task;
    double began, stopped_at;

    RunStatus *status; /* shared with the child, and followed by the outputs */
    size_t shared_size;
    Output **outputs;
    Ending *endings;
} Run;

void run_start(Run *run, const RunSettings *settings, const Puzzle *puzzles, size_t count);
void run_free(Run *run);

/* The seconds that the solver has for a board, until xlo_should_stop turns true. */
double run_time_allowed(const Run *run, size_t index);

/* Attends to the child without waiting. Returns true once the run is over. */
bool run_step(Run *run);

/* When run_step is next due, unless the task's descriptor is readable before. */
double run_wake_time(const Run *run);

/* Asks the solver to end with what it has, and to begin no other board. */
void run_stop(Run *run);

/* What the solver says of its work, such as " 40%, best so far 561", or "". */
void run_describe_progress(const Run *run, char *text, size_t size);

#endif
