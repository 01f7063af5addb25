/* Offers nothing and dies. */
#include <xlightoff.h>

#include <signal.h>

static xlo_result solve(xlo_job *job)
{
    if (xlo_is_lit(job, 0))
        raise(SIGSEGV);
    return XLO_DECLINED;
}

XLO_SOLVER(.solve = solve);
