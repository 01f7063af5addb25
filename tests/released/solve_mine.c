#include <xlightoff.h>
#include <string.h>
static xlo_result solve(xlo_job *job)
{
    const int width = xlo_width(job), cells = xlo_cell_count(job);
    if (strcmp(xlo_piece(job), "W") != 0 || xlo_is_torus(job) || width > 12)
        return XLO_DECLINED;
    bool *lights = xlo_alloc(job, cells, sizeof(bool));
    bool *presses = xlo_alloc(job, cells, sizeof(bool));
    xlo_result result = XLO_NO_SOLUTION;
    for (int top = 0; top < 1 << width; top++) {
        for (int i = 0; i < cells; i++)
            lights[i] = xlo_is_lit(job, i);
        for (int i = 0; i < cells; i++) {
            presses[i] = i < width ? top >> i & 1 : lights[i - width];
            if (presses[i])
                xlo_press(job, i, lights);
        }
        if (!memchr(lights, true, cells)) {
            xlo_offer(job, presses); /* the shortest offer is kept */
            result = XLO_SHORTEST;
        }
    }
    return result;
}
XLO_SOLVER(.solve = solve, .description = "My first solver");
