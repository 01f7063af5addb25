/* Presses just the lit cells. */
#include <xlightoff.h>

static xlo_result solve(xlo_job *job)
{
    bool *presses = xlo_alloc(job, (size_t)xlo_cell_count(job), sizeof(bool));
    for (int cell = 0; cell < xlo_cell_count(job); cell++)
        presses[cell] = xlo_is_lit(job, cell);
    xlo_offer(job, presses);
    return XLO_SOLVED;
}

XLO_SOLVER(.solve = solve);
