/* Chasing the lights when a lamp has more than two states, as in Lights Out 2000.
 *
 * Once the top row's presses are chosen, only the cell below can still change a lamp. It must be
 * pressed just often enough to bring that lamp round to 0, and so on down. Trying every count for
 * each cell of the top row finds every solution.
 *
 *     xlightoff race ./solve_states.c sweep --game 2000 */
#include <xlightoff.h>

#include <string.h>

enum { MOST_TOP_ROWS = 100000 };

static bool has_too_many_top_rows(const xlo_job *job)
{
    long top_rows = 1;
    for (int x = 0; x < xlo_width(job) && top_rows <= MOST_TOP_ROWS; x++)
        top_rows *= xlo_state_count(job);
    return top_rows > MOST_TOP_ROWS;
}

/* Counts the top row on, as an odometer turns. False once it is back at zero. */
static bool next_top_row(const xlo_job *job, int *counts)
{
    for (int x = 0; x < xlo_width(job); x++) {
        counts[x] = (counts[x] + 1) % xlo_state_count(job);
        if (counts[x] != 0)
            return true;
    }
    return false;
}

/* Fills in the counts below the top row. Returns whether they leave every lamp at 0. */
static bool chase(const xlo_job *job, int *counts, int *lamps, int *reached)
{
    const int width = xlo_width(job), cells = xlo_cell_count(job), states = xlo_state_count(job);
    for (int cell = 0; cell < cells; cell++)
        lamps[cell] = xlo_state(job, cell);
    for (int cell = 0; cell < cells; cell++) {
        if (cell >= width)
            counts[cell] = (states - lamps[cell - width]) % states;
        for (int i = xlo_reach(job, cell, reached); i-- > 0;)
            lamps[reached[i]] = (lamps[reached[i]] + counts[cell]) % states;
    }
    for (int cell = cells - width; cell < cells; cell++)
        if (lamps[cell] != 0)
            return false;
    return true;
}

static xlo_result solve(xlo_job *job)
{
    if (strcmp(xlo_piece(job), "W") != 0 || xlo_is_torus(job) || has_too_many_top_rows(job))
        return XLO_DECLINED;

    const size_t cells = (size_t)xlo_cell_count(job);
    int *counts = xlo_alloc(job, cells, sizeof(int));
    int *lamps = xlo_alloc(job, cells, sizeof(int));
    int *reached = xlo_alloc(job, cells, sizeof(int));
    xlo_result result = XLO_NO_SOLUTION;
    do {
        if (xlo_should_stop(job))
            return XLO_GAVE_UP;
        if (chase(job, counts, lamps, reached)) {
            xlo_offer_counts(job, counts); /* the shortest offer is kept */
            result = XLO_SHORTEST;
        }
    } while (next_top_row(job, counts));
    return result;
}

XLO_SOLVER(.solve = solve, .handles = XLO_STATES,
           .description = "Chases the lights, with any number of states");
