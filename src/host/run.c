#include "host/run.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/string.h"
#include "host/dropin/loader.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const double GRACE = 0.5;                   /* seconds to return after time is up */
static const size_t BASE_MEMORY = (size_t)1 << 30; /* and a few bytes more for each cell */

enum { LARGE_CELLS = 128 * 128, LARGE_TIMEOUT = 60 };

struct RunStatus {
    Signals signals;
    atomic_size_t current;        /* the board being solved */
    _Atomic(float) started_after; /* that board, in seconds from when the run began */
};

/* Atomics that are wider than the processor's own use locks, which processes do not share. */
static void note_start(const Run *run, double moment)
{
    atomic_store_explicit(&run->status->started_after, (float)(moment - run->began),
                          memory_order_relaxed);
}

static double started_at(const Run *run)
{
    return run->began + run->status->started_after;
}

static double timeout_of(const Run *run, size_t index)
{
    if (run->settings.timeout > 0)
        return run->settings.timeout;
    const bool large = rules_cells(&run->puzzles[index].rules) > LARGE_CELLS;
    return large ? LARGE_TIMEOUT : USUAL_TIMEOUT;
}

double run_time_allowed(const Run *run, size_t index)
{
    return run->settings.budget > 0 ? run->settings.budget : timeout_of(run, index);
}

static const xlo_solver *find_entry(const RunSettings *settings)
{
    Error error;
    const xlo_solver *entry = settings->solver->entry;
    if (!entry && !(entry = load_library(settings->library, &error))) {
        complain("solver %s %s", settings->solver->name, error.text); /* it loaded a moment ago */
        exit(STATUS_FAILED);
    }
    return entry;
}

static bool ends_early(const RunSettings *settings, double on_board, double in_all)
{
    const bool used_all_its_time = settings->budget == 0 && on_board >= settings->timeout;
    const bool used_its_quota = settings->quota > 0 && in_all >= settings->quota;
    return settings->stop_early && (used_all_its_time || used_its_quota);
}

static void solve_boards(void *argument)
{
    const Run *run = argument;
    const RunSettings *settings = &run->settings;
    const xlo_solver *entry = find_entry(settings);
    RunStatus *status = run->status;
    xlo_job job = {
        .effort = settings->effort, .strict = settings->strict, .signals = &status->signals};
    const double began = clock_now();
    double now = began;
    for (size_t i = status->current; i < run->count;) {
        const double start = now;
        note_start(run, start);
        errno = 0;
        job_run(&job, entry, &run->puzzles[i], run->outputs[i], start + run_time_allowed(run, i));
        now = clock_now();
        run->outputs[i]->seconds = now - start;
        atomic_store_explicit(&status->current, ++i, memory_order_release);
        if (status->signals.stop || ends_early(settings, now - start, now - began))
            break;
    }
    job_free(&job);
}

/* Goes on from the first board that has not been tried. */
static void launch(Run *run)
{
    for (; run->reached < run->count; run->reached++) {
        const size_t cells = rules_cells(&run->puzzles[run->reached].rules);
        run->status->current = run->reached;
        note_start(run, clock_now());
        if (task_start(&run->task, solve_boards, run, BASE_MEMORY + 4 * cells))
            return;
        run->endings[run->reached] = (Ending){ENDING_NOT_STARTED, errno};
    }
}

/* What the solver prints goes to standard error here too. */
static void solve_here(Run *run)
{
    fflush(stdout);
    const int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    solve_boards(run);
    fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
    run->reached = run->status->current;
}

void run_start(Run *run, const RunSettings *settings, const Puzzle *puzzles, size_t count)
{
    *run = (Run){.settings = *settings,
                 .puzzles = puzzles,
                 .count = count,
                 .began = clock_now(),
                 .stopped_at = NEVER,
                 .shared_size = sizeof(RunStatus)};
    for (size_t i = 0; i < count; i++)
        run->shared_size += output_size(&puzzles[i].rules);
    run->status = shared_allocate(run->shared_size);
    run->outputs = allocate(count, sizeof(Output *));
    run->endings = allocate(count, sizeof(Ending));

    char *next = (char *)(run->status + 1);
    for (size_t i = 0; i < count; next += output_size(&puzzles[i++].rules))
        run->outputs[i] = (void *)next;

    if (settings->in_process && count > 0)
        solve_here(run);
    else
        launch(run);
}

void run_free(Run *run)
{
    task_cancel(&run->task);
    shared_free(run->status, run->shared_size);
    free(run->outputs);
    free(run->endings);
    *run = (Run){0};
}

double run_wake_time(const Run *run)
{
    if (!run->task.process)
        return NEVER;
    const size_t current = run->status->current;
    const double timeout = timeout_of(run, MIN(current, run->count - 1));
    return MIN(started_at(run) + timeout, run->stopped_at) + GRACE;
}

bool run_step(Run *run)
{
    if (!run->task.process)
        return true;
    const bool ended = task_has_ended(&run->task);
    if (!ended && clock_now() < run_wake_time(run))
        return false;

    const Ending ending = ended ? task_finish(&run->task) : task_interrupt(&run->task);
    const bool goes_on = !run->settings.stop_early && isinf(run->stopped_at);
    const size_t first = run->reached, current = run->status->current;
    run->reached = CLAMP(current, first, run->count);
    const bool stopped_between_boards =
        ending.kind == ENDING_RETURNED && !goes_on && run->reached > first;
    if (run->reached == run->count || stopped_between_boards)
        return true;

    /* The child ended in the middle of a board. That board gets the blame. */
    run->outputs[run->reached]->seconds = clock_now() - started_at(run);
    run->endings[run->reached++] = ending;
    if (goes_on)
        launch(run);
    return !run->task.process;
}

void run_stop(Run *run)
{
    run->status->signals.stop = true;
    run->stopped_at = MIN(run->stopped_at, clock_now());
}

void run_describe_progress(const Run *run, char *text, size_t size)
{
    const double share = run->status->signals.share;
    const size_t fewest = run->status->signals.fewest;
    text[0] = '\0';
    if (share > 0 && share <= 1)
        append_text(text, size, " %d%%", (int)(share * 100));
    if (fewest > 0 && fewest < SIZE_MAX)
        append_text(text, size, "%s best so far %zu", *text ? "," : "", fewest);
}
