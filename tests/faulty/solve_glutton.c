/* Allocates without end, and never checks. */
#include <xlightoff.h>

#include <stdlib.h>

static xlo_result solve(xlo_job *job)
{
    for (void *volatile *chain = NULL; xlo_width(job) > 0;) {
        void *volatile *block = malloc(1 << 20);
        *block = (void *)chain;
        chain = block;
    }
    return XLO_GAVE_UP; // NOLINT(clang-analyzer-unix.Malloc): the leak is the point
}

XLO_SOLVER(.solve = solve);
