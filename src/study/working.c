#include "study/working.h"

#include "base/memory.h"
#include "study/shortest_solution.h"
#include "study/solutions.h"

#include <stdlib.h>

static void reduce_equations(Working *working)
{
    const PressMatrix *presses = &working->presses;
    const int last = presses->button_count;
    Board changes = rules_board(&working->puzzle.rules);
    puzzle_changes(&working->puzzle, 0, &changes);
    const Matrix equations = matrix_new(presses->lamp_count, last + 1, changes.states);
    for (int lamp = 0; lamp < presses->lamp_count; lamp++) {
        Digit *row = matrix_row(&equations, lamp);
        for (int button = 0; button < last; button++)
            row[button] = presses->adds[button][lamp];
        row[last] = (Digit)board_get(&changes, presses->lamps[lamp]);
    }
    board_free(&changes);

    working->reduction = reduction_new(equations, equations.columns);
    working->solvable = reduction_pivot_row(&working->reduction, last) < 0;
    working->rank = working->reduction.pivot_count;
    if (!working->solvable)
        working->rank--; /* the last pivot is in b */
}

/* A column of the reduced form, as presses of the buttons that lead its rows. */
static Board read_column(const Working *working, int column)
{
    const Reduction *reduction = &working->reduction;
    Board presses = rules_board(&working->puzzle.rules);
    for (int row = 0; row < working->rank; row++)
        board_set(&presses, working->presses.buttons[reduction->pivots[row]],
                  matrix_row(&reduction->reduced, row)[column]);
    return presses;
}

/* A free button's column gives the presses that do just what it does, so they can cancel it. */
static void read_quiet_patterns(Working *working)
{
    for (int column = 0; column < working->presses.button_count; column++) {
        if (reduction_pivot_row(&working->reduction, column) >= 0)
            continue;
        const Cell button = working->presses.buttons[column];
        Board pattern = read_column(working, column);
        board_negate(&pattern);
        board_set(&pattern, button, 1);
        working->free_buttons[working->free_count] = button;
        working->quiet[working->free_count++] = pattern;
    }
}

/* The same steps, taken on the identity, tell which of the first rows each row is the sum of. */
static void trace_contradiction(Working *working)
{
    const Reduction *reduction = &working->reduction;
    const int count = working->presses.lamp_count;
    Matrix sources = matrix_new(count, count, reduction->start.modulus);
    for (int lamp = 0; lamp < count; lamp++)
        matrix_row(&sources, lamp)[lamp] = 1;
    for (size_t i = 0; i < reduction->step_count; i++)
        matrix_apply(&sources, reduction->steps[i]);
    working->witness = rules_board(&working->puzzle.rules);
    for (int lamp = 0; lamp < count; lamp++)
        board_set(&working->witness, working->presses.lamps[lamp],
                  matrix_row(&sources, working->rank)[lamp]);
    matrix_free(&sources);
}

/* Where there are too many to sort, the shortest is the only one listed. */
static void list_solutions(Working *working, Engine *engine, const Board *shortest)
{
    Error too_many;
    Solutions *all = solutions_find(engine, &working->puzzle, &too_many);
    working->solution_count = engine_quiet_size(engine);
    if (!all) {
        working->solutions[working->listed_count++] = board_clone(shortest);
        return;
    }
    solutions_prefer(all, shortest);
    for (size_t i = 0; i < MIN(solutions_count(all), MAX_WORKED_SOLUTIONS); i++)
        working->solutions[working->listed_count++] = board_clone(solutions_get(all, i));
    if (!working->goal_was_open) /* or else another target may have a shorter one */
        working->proven = true;
    solutions_free(all);
}

Working *working_new(const Puzzle *puzzle, const Watch *watch, Error *error)
{
    Working *working = allocate(1, sizeof *working);
    if (!press_matrix_make(&puzzle->rules, MAX_WORKED, &working->presses, error)) {
        free(working);
        return NULL;
    }
    working->puzzle = puzzle_clone(puzzle);
    working->goal_was_open = puzzle->rules.goal == GOAL_SAME;
    /* The engine is asked, so that the working ends in the answer that `solve` gives. */
    Engine *engine = engine_new(&puzzle->rules);
    Board shortest = rules_board(&puzzle->rules);
    const Shortest found = shortest_solution(engine, puzzle, watch, &shortest);
    working->proven = found.proven;
    if (working->goal_was_open)
        rules_set_goal(&working->puzzle.rules, found.target);

    reduce_equations(working);
    read_quiet_patterns(working);
    if (working->solvable) {
        working->base = read_column(working, working->presses.button_count);
        list_solutions(working, engine, &shortest);
    } else {
        trace_contradiction(working);
    }
    board_free(&shortest);
    engine_free(engine);
    return working;
}

void working_free(Working *working)
{
    for (int i = 0; i < working->free_count; i++)
        board_free(&working->quiet[i]);
    for (int i = 0; i < working->listed_count; i++)
        board_free(&working->solutions[i]);
    board_free(&working->base);
    board_free(&working->witness);
    reduction_free(&working->reduction);
    puzzle_free(&working->puzzle);
    free(working);
}
