/* Tries every count of presses, as an odometer turns, and likewise every weight for a witness.
 * It calls all that version 2 of the header added. */
#include <xlightoff.h>

enum { MOST_TRIES = 4096 };

typedef bool Allowed(const xlo_job *job, int cell);

/* Steps to the next digits. False once they are back at zero. */
static bool turn(const xlo_job *job, Allowed *allowed, int *digits)
{
    for (int cell = 0; cell < xlo_cell_count(job); cell++) {
        if (!allowed(job, cell))
            continue;
        digits[cell] = (digits[cell] + 1) % xlo_state_count(job);
        if (digits[cell] != 0)
            return true;
    }
    return false;
}

static bool is_small(const xlo_job *job, Allowed *allowed)
{
    long tries = 1;
    for (int cell = 0; cell < xlo_cell_count(job) && tries <= MOST_TRIES; cell++)
        if (allowed(job, cell))
            tries *= xlo_state_count(job);
    return tries <= MOST_TRIES;
}

static bool is_solution(const xlo_job *job, const int *counts, int *states, int *reached)
{
    const int cells = xlo_cell_count(job);
    for (int cell = 0; cell < cells; cell++)
        states[cell] = xlo_state(job, cell);
    for (int cell = 0; cell < cells; cell++)
        for (int i = xlo_reach(job, cell, reached); i-- > 0;)
            states[reached[i]] += counts[cell];
    for (int cell = 0; cell < cells; cell++)
        if (states[cell] % xlo_state_count(job) != 0)
            return false;
    return true;
}

static bool is_witness(const xlo_job *job, const int *weights, int *reached)
{
    int of_board = 0;
    for (int cell = 0; cell < xlo_cell_count(job); cell++) {
        int of_press = 0;
        for (int i = xlo_reach(job, cell, reached); i-- > 0;)
            of_press += weights[reached[i]];
        if (of_press % xlo_state_count(job) != 0)
            return false;
        of_board += weights[cell] * xlo_state(job, cell);
    }
    return of_board % xlo_state_count(job) != 0;
}

static xlo_result solve(xlo_job *job)
{
    if (!is_small(job, xlo_is_button) || !is_small(job, xlo_is_lamp))
        return XLO_DECLINED;

    const size_t cells = (size_t)xlo_cell_count(job);
    int *digits = xlo_alloc(job, cells, sizeof(int));
    int *states = xlo_alloc(job, cells, sizeof(int));
    int *reached = xlo_alloc(job, cells, sizeof(int));
    bool solved = false;
    do {
        if (is_solution(job, digits, states, reached)) {
            xlo_offer_counts(job, digits);
            solved = true;
        }
    } while (turn(job, xlo_is_button, digits));
    if (solved)
        return XLO_SHORTEST;

    while (!is_witness(job, digits, reached))
        if (!turn(job, xlo_is_lamp, digits))
            return XLO_GAVE_UP;
    xlo_witness_weights(job, digits);
    return XLO_NO_SOLUTION;
}

XLO_SOLVER(.solve = solve, .description = "Tries every count of presses",
           .handles = XLO_HOLES | XLO_WIRES | XLO_STATES);
