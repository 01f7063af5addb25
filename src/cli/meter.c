#include "cli/meter.h"

#include "base/clock.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

static const double FIRST_DELAY = 0.5, INTERVAL = 0.2;

static volatile sig_atomic_t interrupted;

Meter meter_start(void)
{
    return (Meter){isatty(STDERR_FILENO) ? clock_now() + FIRST_DELAY : NEVER, false};
}

void meter_clear(Meter *meter)
{
    if (meter->drawn)
        fputs("\r\033[K", stderr);
    meter->drawn = false;
}

void meter_show(Meter *meter, const char *format, ...)
{
    if (clock_now() < meter->next)
        return;
    meter_clear(meter);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    *meter = (Meter){clock_now() + INTERVAL, true};
}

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
