#include "cli/wait.h"

#include "base/clock.h"
#include "cli/meter.h"

#include <signal.h>

static const double INTERVAL = 0.2; /* seconds */

static volatile sig_atomic_t interrupted;

static void note_interruption(int number)
{
    interrupted = 1;
    signal(number, SIG_DFL);
}

void await_query(Query *query, bool interruptible)
{
    struct sigaction before;
    Meter meter = meter_start();
    if (interruptible)
        sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interruption}, &before);

    /* Waking now and then also catches a signal that came just before the wait began. */
    while (!query_wait(query, clock_now() + INTERVAL)) {
        char progress[160];
        if (interrupted)
            query_stop(query);
        query_describe_progress(query, progress, sizeof progress);
        meter_show(&meter, "%s", progress);
    }
    meter_clear(&meter);
    if (interruptible)
        sigaction(SIGINT, &before, NULL);
}
