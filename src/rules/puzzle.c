#include "rules/puzzle.h"

#include "rules/reach.h"

Puzzle puzzle_new(const Rules *rules)
{
    return (Puzzle){rules_clone(rules), rules_board(rules)};
}

Puzzle puzzle_clone(const Puzzle *puzzle)
{
    return (Puzzle){rules_clone(&puzzle->rules), board_clone(&puzzle->lights)};
}

void puzzle_free(Puzzle *puzzle)
{
    rules_free(&puzzle->rules);
    board_free(&puzzle->lights);
}

bool puzzle_equal(const Puzzle *a, const Puzzle *b)
{
    return rules_equal(&a->rules, &b->rules) &&
           (rules_cells(&a->rules) == 0 || board_equal(&a->lights, &b->lights));
}

bool puzzle_is_solved(const Puzzle *puzzle)
{
    Board goal = rules_board(&puzzle->rules);
    bool solved = false;
    for (int target = 0; target < rules_target_count(&puzzle->rules) && !solved; target++) {
        rules_target(&puzzle->rules, target, &goal);
        solved = board_equal(&goal, &puzzle->lights);
    }
    board_free(&goal);
    return solved;
}

void puzzle_changes(const Puzzle *puzzle, int target, Board *changes)
{
    if (puzzle->rules.goal == GOAL_OFF) { /* one pass over a huge board, instead of two */
        board_copy(changes, &puzzle->lights);
        board_negate(changes);
    } else {
        rules_target(&puzzle->rules, target, changes);
        board_subtract(changes, &puzzle->lights);
    }
}

void puzzle_fill(Puzzle *puzzle, int state)
{
    board_fill(&puzzle->lights, state);
    rules_keep_lamps(&puzzle->rules, &puzzle->lights);
}

void puzzle_press(Puzzle *puzzle, const Board *presses)
{
    Reach reach = reach_new(&puzzle->rules);
    reach_apply(&reach, presses, &puzzle->lights);
    reach_free(&reach);
}

/* Holes are 0 and all lamps end alike, so that state is their average. */
int puzzle_state_reached(const Puzzle *puzzle, const Board *solution)
{
    Puzzle solved = puzzle_clone(puzzle);
    puzzle_press(&solved, solution);
    const size_t sum = board_sum(&solved.lights), lamps = rules_lamp_count(&puzzle->rules);
    puzzle_free(&solved);
    return lamps > 0 ? (int)(sum / lamps) : 0;
}

/* The lights are the target less what the presses add. */
void puzzle_set_solved_by(Puzzle *puzzle, const Board *presses)
{
    rules_target(&puzzle->rules, 0, &puzzle->lights);
    board_negate(&puzzle->lights);
    puzzle_press(puzzle, presses);
    board_negate(&puzzle->lights);
}

void puzzle_set_hole(Puzzle *puzzle, Cell cell, bool hole)
{
    rules_set_hole(&puzzle->rules, cell, hole);
    rules_keep_lamps(&puzzle->rules, &puzzle->lights);
}

/* Takes over the rules. */
static void move_to(Puzzle *puzzle, Rules rules)
{
    const Board lights = rules_carry_board(&puzzle->rules, &puzzle->lights, &rules);
    puzzle_free(puzzle);
    *puzzle = (Puzzle){rules, lights};
}

void puzzle_set_shape(Puzzle *puzzle, Shape *shape)
{
    Rules rules = rules_clone(&puzzle->rules);
    rules_set_shape(&rules, shape);
    move_to(puzzle, rules);
}

void puzzle_set_size(Puzzle *puzzle, int width, int height)
{
    Rules rules = rules_clone(&puzzle->rules);
    rules_set_size(&rules, width, height);
    move_to(puzzle, rules);
}

void puzzle_set_states(Puzzle *puzzle, int states)
{
    Rules rules = rules_clone(&puzzle->rules);
    rules_set_states(&rules, states);
    move_to(puzzle, rules);
}
