/* Changes can be made exactly if every witness weighs them at 0. Adding a to a lamp takes a times
 * that lamp's weight off the changes' weight, so each witness rules out the amounts that leave
 * anything. Those that no witness rules out make the puzzle solvable. */
#include "study/near_miss.h"

#include "base/memory.h"

#include <stdlib.h>

typedef uint16_t Amounts; /* bit a stands for adding a */

/* Returns whether any amount is left for any lamp. */
static bool rule_out(const Rules *rules, const Board *witness, const Board *changes, Amounts *left)
{
    const int states = rules_states(rules), excess = board_dot(witness, changes);
    Amounts fitting[MAX_STATES] = {0}; /* by a lamp's weight */
    for (int weight = 0; weight < states; weight++)
        for (int amount = 1; amount < states; amount++)
            if (amount * weight % states == excess)
                fitting[weight] |= (Amounts)(1U << amount);

    bool any = false;
    for (size_t i = 0; i < rules_cells(rules); i++) {
        if (left[i])
            left[i] &= fitting[board_get(witness, cell_at(rules, i))];
        any |= left[i] != 0;
    }
    return any;
}

/* Adds to `amounts` those that bring one of the rules' targets within reach. */
static void find_amounts(Engine *engine, const Puzzle *puzzle, int target, Amounts *amounts)
{
    const Rules *rules = &puzzle->rules;
    Board changes = rules_board(rules), witness = rules_board(rules);
    Amounts *left = allocate(rules_cells(rules), sizeof *left);
    for (size_t i = 0; i < rules_cells(rules); i++)
        left[i] = rules_is_lamp(rules, cell_at(rules, i)) ? UINT16_MAX : 0;

    puzzle_changes(puzzle, target, &changes);
    for (int i = 0; i < engine_generator_count(engine, KERNEL_OF_TRANSPOSE); i++) {
        engine_generator(engine, KERNEL_OF_TRANSPOSE, i, &witness);
        if (!rule_out(rules, &witness, &changes, left))
            break;
    }
    for (size_t i = 0; i < rules_cells(rules); i++)
        amounts[i] |= left[i];
    free(left);
    board_free(&changes);
    board_free(&witness);
}

static bool can_reach(Engine *engine, const Puzzle *puzzle, int state)
{
    Board changes = rules_board(&puzzle->rules), presses = rules_board(&puzzle->rules);
    board_fill(&changes, state);
    rules_keep_lamps(&puzzle->rules, &changes);
    board_subtract(&changes, &puzzle->lights);
    const bool solvable = engine_solve(engine, &changes, &presses);
    board_free(&changes);
    board_free(&presses);
    return solvable;
}

NearMiss near_miss_find(Engine *engine, const Puzzle *puzzle)
{
    const Rules *rules = &puzzle->rules;
    NearMiss miss = {rules_board(rules)};
    Amounts *amounts = allocate(rules_cells(rules), sizeof *amounts);
    for (int target = 0; target < rules_target_count(rules); target++)
        find_amounts(engine, puzzle, target, amounts);
    for (size_t i = 0; i < rules_cells(rules); i++)
        if (amounts[i])
            board_set(&miss.lamps, cell_at(rules, i), word_lowest(amounts[i]));
    free(amounts);

    for (int state = 0; state < rules_states(rules); state++)
        miss.reaches[state] = can_reach(engine, puzzle, state);
    return miss;
}

void near_miss_free(NearMiss *miss)
{
    board_free(&miss->lamps);
}
