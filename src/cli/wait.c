#include "cli/wait.h"

#include "base/clock.h"
#include "cli/meter.h"

#include <signal.h>
#include <stdio.h>

static const double INTERVAL = 0.2; /* seconds */

static volatile sig_atomic_t interrupted;

static void note_interruption(int number UNUSED)
{
    interrupted = 1;
}

static void set_interruption(void (*handler)(int))
{
    struct sigaction before;
    sigaction(SIGINT, NULL, &before);
    if (before.sa_handler != SIG_IGN)
        sigaction(SIGINT,
                  &(struct sigaction){.sa_handler = handler,
                                      .sa_flags = (int)(SA_RESETHAND | SA_RESTART)},
                  NULL);
}

void interruption_catch(void)
{
    if (!interrupted)
        set_interruption(note_interruption);
}

void interruption_release(void)
{
    set_interruption(SIG_DFL);
}

bool was_interrupted(void)
{
    return interrupted;
}

void await_query(Query *query)
{
    Meter meter = meter_start();

    /* Waking now and then also catches a signal that came just before the wait began. */
    while (!query_wait(query, clock_now() + INTERVAL)) {
        char progress[160];
        if (interrupted)
            query_stop(query);
        query_describe_progress(query, progress, sizeof progress);
        meter_show(&meter, "%s", progress);
    }
    meter_clear(&meter);
}

About await_about(const Solver *solver)
{
    Query *query = query_start(&(RunSettings){solver}, NULL, 0);
    await_query(query);
    const About about = *query_about(query);
    query_free(query);
    return about;
}

ExitStatus report_failure(const Solver *solver, const char *cause)
{
    fflush(stdout); /* keeps the order where both go to one place */
    complain("solver %s %s", solver->name, cause);
    return STATUS_FAILED;
}
