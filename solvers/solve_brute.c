/* Exhaustive search: try every set of presses.
 *
 * In Gray-code order each set differs from the last by one press, that of the lowest set bit of
 * the step's number. With the whole board in one word, a set costs a single exclusive or. */
#include <xlightoff.h>

#include <stdint.h>

enum {
    MAX_CELLS = 30, /* a billion sets, about a second */
    STEPS_BETWEEN_REPORTS = 1 << 20,
};

/* A bit for each cell. */
typedef uint32_t Cells;

static Cells toggled_by(const xlo_job *job, int cell)
{
    int reached[MAX_CELLS];
    Cells toggled = 0;
    for (int i = xlo_reach(job, cell, reached); i-- > 0;)
        toggled |= (Cells)1 << reached[i];
    return toggled;
}

static void offer(xlo_job *job, Cells presses)
{
    bool solution[MAX_CELLS];
    for (int cell = 0; cell < MAX_CELLS; cell++)
        solution[cell] = presses >> cell & 1;
    xlo_offer(job, solution);
}

static xlo_result solve(xlo_job *job)
{
    const int cells = xlo_cell_count(job);
    if (cells > MAX_CELLS)
        return XLO_DECLINED;

    Cells effects[MAX_CELLS + 1] = {0}; /* the last step looks one past the cells */
    Cells lights = 0;
    for (int cell = 0; cell < cells; cell++) {
        effects[cell] = toggled_by(job, cell);
        lights |= (Cells)xlo_is_lit(job, cell) << cell;
    }

    const uint32_t steps = (uint32_t)1 << cells;
    bool solved = false;
    for (uint32_t step = 0; step < steps; lights ^= effects[__builtin_ctz(++step)]) {
        if (lights == 0) {
            offer(job, step ^ step >> 1); /* the game keeps the shortest offer */
            solved = true;
            if (!xlo_wants_shortest(job))
                return XLO_SOLVED;
        }
        if (step % STEPS_BETWEEN_REPORTS == 0) {
            xlo_progress(job, (double)step / steps);
            if (xlo_should_stop(job))
                return XLO_GAVE_UP;
        }
    }
    return solved ? XLO_SHORTEST : XLO_NO_SOLUTION;
}

XLO_SOLVER(.solve = solve, .description = "Tries every set of presses, in Gray-code order");
