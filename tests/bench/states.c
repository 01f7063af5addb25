/* Any solution with more than two states, beside FLINT. */
#include "bench/bench.h"
#include "deal/generator.h"

#include <flint/nmod_mat.h>

enum { SIDE = 64, CELLS = SIDE * SIDE };

/* The time of nmod_mat_rref alone, on the full matrix with the right-hand side as a last column. */
static double time_flint(const Puzzle *puzzle)
{
    const Rules *rules = &puzzle->rules;
    Reach reach = reach_new(rules);
    Board changes = rules_board(rules), presses = rules_board(rules);
    puzzle_changes(puzzle, 0, &changes);
    nmod_mat_t system;
    nmod_mat_init(system, CELLS, CELLS + 1, (mp_limb_t)rules_states(rules));
    for (size_t i = 0; i < CELLS; i++) {
        for (Walk walk = reach_walk(&reach, cell_at(rules, i)); walk_next(&walk);)
            nmod_mat_entry(system, cell_number(rules, walk.lamp), i) = 1;
        nmod_mat_entry(system, i, CELLS) = (mp_limb_t)board_get(&changes, cell_at(rules, i));
    }

    const double start = clock_now();
    const slong rank = nmod_mat_rref(system);
    const double seconds = clock_now() - start;

    for (size_t row = 0, column = 0; row < (size_t)rank; row++) {
        while (!nmod_mat_entry(system, row, column))
            column++;
        insist(column < CELLS, "FLINT finds no solution");
        board_set(&presses, cell_at(rules, column), (int)nmod_mat_entry(system, row, CELLS));
    }
    check_solution(puzzle, &presses);
    nmod_mat_clear(system);
    board_free(&changes);
    board_free(&presses);
    reach_free(&reach);
    return seconds;
}

/* FLINT's rref needs a prime, so its one run stands beside both rows. */
void bench_states(void)
{
    Puzzle puzzle = puzzle_new(&(Rules){WAZIR, SIDE, SIDE});
    puzzle_set_states(&puzzle, 3);
    generate_random(&puzzle, 1);
    const double flint = time_flint(&puzzle);
    report_ratio("64x64, 3 states / FLINT", time_engine(&puzzle), flint, 100);

    Random random = {1};
    puzzle_set_states(&puzzle, 6);
    while (rules_hole_count(&puzzle.rules) < CELLS / 10)
        puzzle_set_hole(&puzzle, cell_at(&puzzle.rules, random_below(&random, CELLS)), true);
    generate_random(&puzzle, 1);
    report_ratio("64x64, 6 states, holes / the same", time_engine(&puzzle), flint, 20);
    puzzle_free(&puzzle);
}
