/* Takes the first solution that it meets for the shortest. It also prints as it goes. */
#include <xlightoff.h>

#include <stdio.h>
#include <string.h>

static xlo_result solve(xlo_job *job)
{
    const int cells = xlo_cell_count(job);
    bool presses[17] = {false}, lights[16];
    if (cells > 16)
        return XLO_DECLINED;
    printf("chatter\n");
    for (int cell = 0; cell < cells; cell++)
        lights[cell] = xlo_is_lit(job, cell);

    while (memchr(lights, true, (size_t)cells)) {
        int cell = 0;
        do { /* count in binary */
            if (cell == cells)
                return XLO_NO_SOLUTION;
            xlo_press(job, cell, lights);
        } while (!(presses[cell++] ^= true));
    }
    xlo_offer(job, presses);
    return XLO_SHORTEST;
}

XLO_SOLVER(.solve = solve, .description = "Says \"hi\"\n\033[31m\xFF", .author = "a test");
