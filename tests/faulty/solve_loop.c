/* Never returns, and will not be asked to. */
#include <xlightoff.h>

#include <signal.h>

static xlo_result solve(xlo_job *job)
{
    signal(SIGTERM, SIG_IGN);
    while (xlo_width(job) > 0)
        continue;
    return XLO_GAVE_UP;
}

XLO_SOLVER(.solve = solve);
