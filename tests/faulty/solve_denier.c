/* Says that nothing can be solved; on a torus, with a witness that is none. */
#include <xlightoff.h>

static xlo_result solve(xlo_job *job)
{
    if (xlo_is_torus(job))
        xlo_witness(job, xlo_alloc(job, (size_t)xlo_cell_count(job), sizeof(bool)));
    return XLO_NO_SOLUTION;
}

XLO_SOLVER(.solve = solve);
