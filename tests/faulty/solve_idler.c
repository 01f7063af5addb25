/* Tries every set of presses on a small board, and then, for all its valid offers, it crashes on
 * the torus, and elsewhere idles until it is told to stop. */
#include <xlightoff.h>

#include <poll.h>
#include <signal.h>
#include <string.h>

enum { MAX_CELLS = 12 };

static xlo_result solve(xlo_job *job)
{
    const int cells = xlo_cell_count(job);
    if (cells > MAX_CELLS)
        return XLO_DECLINED;

    for (int set = 0; set < 1 << cells; set++) {
        bool presses[MAX_CELLS], lights[MAX_CELLS];
        for (int cell = 0; cell < cells; cell++)
            lights[cell] = xlo_is_lit(job, cell);
        for (int cell = 0; cell < cells; cell++) {
            presses[cell] = set >> cell & 1;
            if (presses[cell])
                xlo_press(job, cell, lights);
        }
        if (!memchr(lights, true, (size_t)cells))
            xlo_offer(job, presses);
    }
    if (xlo_is_torus(job))
        raise(SIGSEGV);
    while (!xlo_should_stop(job))
        poll(NULL, 0, 1);
    return XLO_GAVE_UP;
}

XLO_SOLVER(.solve = solve);
