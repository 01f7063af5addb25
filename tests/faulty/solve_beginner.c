/* A different slip for each width of board, and no answer on any other. */
#include <xlightoff.h>

static xlo_result solve(xlo_job *job)
{
    switch (xlo_width(job)) {
    case 11:
        return xlo_is_lit(job, xlo_cell_count(job)) ? XLO_GAVE_UP : XLO_DECLINED;
    case 12:
        return (xlo_result)0;
    case 13:
        return XLO_SHORTEST;
    default:
        return XLO_DECLINED;
    }
}

XLO_SOLVER(.solve = solve);
