#include "study/census.h"

#include "study/powers.h"

#include <limits.h>
#include <stdlib.h>

static int count_buttons(const Rules *rules)
{
    if (rules_wire_count(rules) == 0 && !rules->shape)
        return (int)rules_lamp_count(rules);
    int count = 0;
    for (size_t i = 0; i < rules_cells(rules); i++)
        if (rules_is_button(rules, cell_at(rules, i)))
            count++;
    return count;
}

bool census_has_rank(const Rules *rules)
{
    return least_factor(rules_states(rules)) == rules_states(rules);
}

int census_rank(const Engine *engine, const Rules *rules)
{
    return count_buttons(rules) - engine_nullity(engine);
}

Dimensions census_dimensions(SpanSize quiet, const Rules *rules)
{
    const uint64_t nullity = (uint64_t)quiet.exponent[rules_states(rules)];
    const uint64_t buttons = rules_are_regular(rules)
                                 ? (uint64_t)rules->width * (uint64_t)rules->height
                                 : (uint64_t)count_buttons(rules);
    return (Dimensions){buttons - nullity, nullity};
}

/* How many targets presses can lead to from the first, itself included. It is the same from any. */
static int count_linked_targets(Engine *engine, const Rules *rules)
{
    int count = 1;
    for (int target = 1; target < rules_target_count(rules); target++) {
        Board changes = rules_board(rules), presses = rules_board(rules);
        rules_target(rules, target, &changes);
        if (engine_solve(engine, &changes, &presses))
            count++;
        board_free(&changes);
        board_free(&presses);
    }
    return count;
}

BoardCounts census_boards(Engine *engine, const Rules *rules)
{
    const SpanSize one = {{0}};
    const int states = rules_states(rules);
    const SpanSize ways =
        powers_times(engine_quiet_size(engine), count_linked_targets(engine, rules), 1);
    /* Each target, with each way to press, solves one board. */
    const SpanSize solutions =
        powers_times(powers_times(one, states, count_buttons(rules)), rules_target_count(rules), 1);
    return (BoardCounts){
        .boards = powers_times(one, states, (int)rules_lamp_count(rules)),
        .solvable = powers_over(solutions, ways),
        .ways = ways,
    };
}

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

Board census_steps(Engine *engine, const Rules *rules, KernelSide side)
{
    const int states = rules_states(rules);
    Board steps = rules_board(rules), pattern = rules_board(rules);
    for (int i = 0; i < engine_generator_count(engine, side); i++) {
        engine_generator(engine, side, i, &pattern);
        for (Cell cell = {0, 0}; board_has(&steps, cell); board_step(&steps, &cell)) {
            const int step = common_divisor(board_get(&steps, cell), board_get(&pattern, cell));
            board_set(&steps, cell, common_divisor(states, step) % states);
        }
    }
    board_free(&pattern);
    return steps;
}

/* Over all solutions of a board, a button's digit runs evenly through r, r + d, r + 2d, ... for
 * some r below its step d. Returns the most turns that it takes on average, times the states. */
static size_t most_average_turns(const Rules *rules, int step)
{
    int most = 0;
    for (int rest = 0; rest < step; rest++) {
        int sum = 0;
        for (int digit = rest; digit < rules_states(rules); digit += step)
            sum += abs(rules_turns(rules, digit));
        most = MAX(most, sum);
    }
    return (size_t)most * (size_t)step;
}

/* The shortest solution is no longer than the average one. */
size_t census_bound(Engine *engine, const Rules *rules)
{
    const int states = rules_states(rules);
    Board steps = census_steps(engine, rules, KERNEL_OF_MATRIX);
    size_t sum = 0;
    for (Cell cell = {0, 0}; board_has(&steps, cell); board_step(&steps, &cell)) {
        const int step = board_get(&steps, cell) ? board_get(&steps, cell) : states;
        if (rules_is_button(rules, cell))
            sum += most_average_turns(rules, step);
    }
    board_free(&steps);
    const size_t average = sum / (size_t)states;
    if (!census_has_rank(rules))
        return average;
    /* Some solution also keeps to `rank` buttons. */
    return MIN(average, (size_t)census_rank(engine, rules) * (size_t)rules_most_turns(rules));
}

bool census_distribution(Engine *engine, Puzzle *hardest, Distribution *distribution)
{
    const Rules *rules = &hardest->rules;
    if (rules_states(rules) > 2 || rules_target_count(rules) > 1) {
        const BoardCounts counts = census_boards(engine, rules);
        if (!census_digits_fit(rules, &counts))
            return false;
        *distribution = census_count_digits(&counts, hardest);
        return true;
    }
    if (census_rank(engine, rules) > MAX_COUNTED_RANK)
        return false;
    Board presses = rules_board(rules);
    *distribution = census_count(engine, rules, INT_MAX, &(Random){0}, NEVER, &presses.bits);
    puzzle_set_solved_by(hardest, &presses);
    board_free(&presses);
    return true;
}
