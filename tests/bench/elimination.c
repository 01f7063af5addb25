/* Any solution, beside M4RI. */
#include "base/string.h"
#include "bench/bench.h"
#include "deal/generator.h"
#include "formats/read_puzzle.h"
#include "support/process.h"

#include <fcntl.h>
#include <m4ri/m4ri.h>
#include <unistd.h>

#define GRAPH "build/bench.g6"

/* Takes a matrix whose last column is the right-hand side, and returns a solution as one row. */
static Grid solve_with_m4ri(mzd_t *system)
{
    const int unknowns = system->nrows, rank = mzd_echelonize(system, 0);
    Grid solution = grid_new(unknowns + 1, 1);
    grid_flip(&solution, unknowns, 0);
    for (int row = rank - 1; row >= 0; row--) {
        const Word *equation = mzd_row(system, row);
        bit_add(solution.words, bits_select(equation, 0),
                bits_dot(equation, solution.words, solution.stride));
    }
    mzd_free(system);
    return solution;
}

static double time_full_matrix(const Puzzle *puzzle)
{
    const int width = puzzle->rules.width, cells = (int)rules_cells(&puzzle->rules);
    const double start = clock_now();
    Reach reach = reach_new(&puzzle->rules);
    mzd_t *system = mzd_init(cells, cells + 1);
    for (int cell = 0; cell < cells; cell++) {
        for (Walk walk = reach_walk(&reach, (Cell){cell % width, cell / width}); walk_next(&walk);)
            mzd_write_bit(system, cell, walk.lamp.y * width + walk.lamp.x, 1);
        mzd_write_bit(system, cell, cells,
                      grid_get(&puzzle->lights.bits, cell % width, cell / width));
    }
    Grid solution = solve_with_m4ri(system), presses = grid_new(width, puzzle->rules.height);
    for (int cell = 0; cell < cells; cell++)
        if (grid_get(&solution, cell, 0))
            grid_flip(&presses, cell % width, cell / width);
    const double seconds = clock_now() - start;

    check_solution(puzzle, &(Board){presses, 2});
    grid_free(&presses);
    grid_free(&solution);
    reach_free(&reach);
    return seconds;
}

void bench_leapers(void)
{
    for (int i = 0; i < NAMED_PIECES; i++) {
        char work[64];
        if (piece_named(i).rides)
            continue;
        Puzzle puzzle = puzzle_new(&(Rules){piece_named(i), 150, 150});
        generate_random(&puzzle, 1);
        put_text(work, sizeof work, "150x150 %s / M4RI", named_pieces[i].name);
        report_ratio(work, time_engine(&puzzle), time_full_matrix(&puzzle), 300);
        puzzle_free(&puzzle);
    }
}

void bench_cubic_graph(void)
{
    const Expectation expected = {.rules = {WAZIR}, .shape = SHAPE_GRAPH};
    Puzzle puzzle;
    Error error;
    process_run("nauty-genrang -qg -S1 -r3 4096 1 >" GRAPH);
    const int descriptor = open(GRAPH, O_RDONLY);
    Source source = source_from_descriptor(descriptor);
    insist(read_puzzle(&source, &expected, &puzzle, NULL, &error), error.text);
    source_free(&source);
    close(descriptor);
    remove(GRAPH);

    generate_random(&puzzle, 1);
    double m4ri = NEVER;
    for (int run = 0; run < 5; run++)
        m4ri = fmin(m4ri, time_full_matrix(&puzzle));
    report_ratio("cubic graph of 4096 vertices / M4RI", time_engine(&puzzle), m4ri, 1);
    puzzle_free(&puzzle);
}

/* Chases with each press as a packed sum of top-row presses, and a constant in the last column. */
static mzd_t *chase_symbolically(const Grid *lights)
{
    const int size = lights->width;
    Grid above = grid_new(size + 1, size + 2),
         here = grid_clone(&above); /* with a dark cell at each end */
    for (int x = 0; x < size; x++)
        grid_flip(&here, x, x + 1);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            Word *restrict below = grid_row(&above, x + 1);
            const Word *left = grid_row(&here, x), *middle = left + here.stride,
                       *right = middle + here.stride;
            for (size_t i = 0; i < here.stride; i++)
                below[i] ^= left[i] ^ middle[i] ^ right[i];
            bit_add(below, (size_t)size, grid_get(lights, x, y));
        }
        const Grid next = above;
        above = here;
        here = next;
    }
    mzd_t *system = mzd_init(size, size + 1);
    for (int x = 0; x < size; x++)
        memcpy(mzd_row(system, x), grid_row(&here, x + 1), here.stride * sizeof(Word));
    grid_free(&above);
    grid_free(&here);
    return system;
}

void bench_wazir(void)
{
    enum { SIZE = 5000 };
    Puzzle puzzle = puzzle_new(&(Rules){WAZIR, SIZE, SIZE});
    generate_random(&puzzle, 1);
    Reach reach = reach_new(&puzzle.rules);

    const double start = clock_now();
    Grid top = solve_with_m4ri(chase_symbolically(&puzzle.lights.bits)),
         presses = grid_new(SIZE, SIZE), left = grid_clone(&puzzle.lights.bits);
    for (int x = 0; x < SIZE; x++)
        bit_add(presses.words, (size_t)x, grid_get(&top, x, 0));
    for (int y = 0; y + 1 < SIZE; y++) {
        reach_apply_row(&reach, &presses, y, grid_row(&left, y));
        bits_add(grid_row(&presses, y + 1), grid_row(&left, y), left.stride);
    }
    const double seconds = clock_now() - start;

    check_solution(&puzzle, &(Board){presses, 2});
    report_ratio("5000x5000 Wazir / chase, then M4RI", time_engine(&puzzle), seconds, 5);
    Grid *grids[] = {&top, &presses, &left, &puzzle.lights.bits};
    for (size_t i = 0; i < COUNT_OF(grids); i++)
        grid_free(grids[i]);
    reach_free(&reach);
}
