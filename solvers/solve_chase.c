/* Chasing the lights, as people solve the classic game.
 *
 * Once the presses of the top row are chosen, a light that is still on there can only be put out
 * from the cell below it. That settles the second row, which settles the third, and so on down.
 * If the bottom row ends up dark, the presses are a solution. Every solution has some top row,
 * so trying them all finds the shortest. */
#include <xlightoff.h>

#include <limits.h>
#include <stdint.h>
#include <string.h>

enum { MAX_WIDTH = 20 }; /* a million top rows */

/* A bit for each cell of a row. */
typedef uint32_t Row;

/* Fills in all the presses below the top row. Returns how many there are in all, or INT_MAX if
 * a light stays on. */
static int chase(const Row *lights, Row *presses, int width, int height)
{
    const Row whole_row = ((Row)1 << width) - 1;
    Row above = 0;
    int count = 0;
    for (int y = 0; y < height; y++) {
        const Row here = presses[y];
        presses[y + 1] = (lights[y] ^ above ^ here ^ here << 1 ^ here >> 1) & whole_row;
        count += __builtin_popcount(here);
        above = here;
    }
    return presses[height] == 0 ? count : INT_MAX; /* there is no row below the last to press */
}

static xlo_result solve(xlo_job *job)
{
    const int width = xlo_width(job), height = xlo_height(job), cells = xlo_cell_count(job);
    if (strcmp(xlo_piece(job), "W") != 0 || xlo_is_torus(job) || width > MAX_WIDTH)
        return XLO_DECLINED;

    Row *lights = xlo_alloc(job, (size_t)height, sizeof(Row));
    Row *presses = xlo_alloc(job, (size_t)height + 1, sizeof(Row));
    bool *solution = xlo_alloc(job, (size_t)cells, sizeof(bool));
    for (int cell = 0; cell < cells; cell++)
        lights[cell / width] |= (Row)xlo_is_lit(job, cell) << cell % width;

    const Row top_rows = (Row)1 << width;
    int fewest = INT_MAX;
    for (Row top = 0; top < top_rows; top++) {
        if (top % 256 == 255) {
            xlo_progress(job, (double)top / top_rows);
            if (xlo_should_stop(job))
                return XLO_GAVE_UP;
        }
        presses[0] = top;
        const int count = chase(lights, presses, width, height);
        if (count >= fewest)
            continue;

        fewest = count;
        for (int cell = 0; cell < cells; cell++)
            solution[cell] = presses[cell / width] >> cell % width & 1;
        xlo_offer(job, solution);
        if (!xlo_wants_shortest(job))
            return XLO_SOLVED;
    }
    return fewest < INT_MAX ? XLO_SHORTEST : XLO_NO_SOLUTION;
}

XLO_SOLVER(.solve = solve, .description = "Tries each top row and chases the lights down");
