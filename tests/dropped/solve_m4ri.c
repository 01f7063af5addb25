/* Leaves the elimination to a library, and takes the first solution.
 *
 * xlo-libs: -lm4ri */
#include <xlightoff.h>

#include <m4ri/m4ri.h>

static xlo_result solve(xlo_job *job)
{
    const int cells = xlo_cell_count(job);
    int *reached = xlo_alloc(job, (size_t)cells, sizeof(int));
    bool *presses = xlo_alloc(job, (size_t)cells + 1, sizeof(bool));
    mzd_t *system = mzd_init(cells, cells + 1);
    for (int cell = 0; cell < cells; cell++) {
        mzd_write_bit(system, cell, cells, xlo_is_lit(job, cell));
        for (int i = xlo_reach(job, cell, reached); i-- > 0;)
            mzd_write_bit(system, reached[i], cell, 1);
    }

    const int rank = mzd_echelonize(system, true);
    for (int row = 0, pivot = 0; row < rank; row++) {
        while (!mzd_read_bit(system, row, pivot))
            pivot++;
        presses[pivot] = mzd_read_bit(system, row, cells);
    }
    mzd_free(system);
    if (presses[cells]) /* a row says that 0 is 1 */
        return XLO_NO_SOLUTION;
    xlo_offer(job, presses);
    return XLO_SOLVED;
}

XLO_SOLVER(.solve = solve, .description = "Asks M4RI");
