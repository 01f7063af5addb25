/* The census, the hardest board and the list of solutions, against trying every way to press. */
#include "study/census.h"
#include "study/hardest.h"
#include "study/powers.h"
#include "study/solutions.h"
#include "support/testing.h"
#include "support/variant.h"

#include <string.h>

enum { MAX_BOARDS = 1 << 14, ROUNDS = 250 };

/* By the number of a board, which has a digit for each cell. */
typedef struct {
    int par[MAX_BOARDS], ways[MAX_BOARDS];
    int hardest, solvable;
    bool alone[VARIANT_CELLS];
} Truth;

static int number_of(const Variant *variant, const int *lights)
{
    int number = 0;
    for (int i = 0; i < variant->cells; i++)
        number = number * variant->states + lights[i];
    return number;
}

static int number_of_board(const Variant *variant, const Puzzle *puzzle)
{
    int lights[VARIANT_CELLS];
    for (int i = 0; i < variant->cells; i++)
        lights[i] = board_get(&puzzle->lights, cell_at(&puzzle->rules, (size_t)i));
    return number_of(variant, lights);
}

static void note_presses(const Variant *variant, const int *added, int total, Truth *truth)
{
    int sum = 0, last = 0, lights[VARIANT_CELLS];
    for (int i = 0; i < variant->cells; i++) {
        sum += added[i];
        last = added[i] ? i : last;
    }
    truth->alone[last] |= sum == 1;
    for (int target = 0; target < (variant->same ? variant->states : 1); target++) {
        for (int i = 0; i < variant->cells; i++) {
            const int of_lamp = variant->same ? target : variant->goal[i];
            const int goal = variant->hole[i] ? 0 : of_lamp;
            lights[i] = (goal + variant->states - added[i]) % variant->states;
        }
        const int board = number_of(variant, lights);
        truth->par[board] = truth->ways[board]++ ? MIN(truth->par[board], total) : total;
    }
}

static void try_everything(const Variant *variant, const Rules *rules, Truth *truth)
{
    int added[VARIANT_CELLS] = {0}, times[VARIANT_CELLS] = {0}, total = 0;
    memset(truth, 0, sizeof *truth);
    for (int cell = 0; cell < variant->cells;) {
        note_presses(variant, added, total, truth);
        for (cell = 0; cell < variant->cells; cell++) {
            if (!rules_is_button(rules, cell_at(rules, (size_t)cell)))
                continue;
            for (int lamp = 0; lamp < variant->cells; lamp++)
                added[lamp] = (added[lamp] + variant->reaches[cell][lamp]) % variant->states;
            total++;
            if (++times[cell] < variant->states)
                break;
            total -= times[cell];
            times[cell] = 0;
        }
    }
    for (int board = 0; board < MAX_BOARDS; board++) {
        truth->solvable += truth->ways[board] > 0;
        truth->hardest = MAX(truth->hardest, truth->par[board]);
    }
}

typedef void Check(const Variant *variant, Puzzle *puzzle, Engine *engine, const Truth *truth);

static void check_random_variants(uint64_t seed, Check *check)
{
    static Truth truth;
    Random random = {seed};
    for (int round = 0; round < ROUNDS; round++) {
        const Variant variant = variant_random(&random);
        Puzzle puzzle = variant_puzzle(&variant);
        Engine *engine = engine_new(&puzzle.rules);
        try_everything(&variant, &puzzle.rules, &truth);
        if (rules_hole_count(&puzzle.rules) < rules_cells(&puzzle.rules))
            check(&variant, &puzzle, engine, &truth);
        engine_free(engine);
        puzzle_free(&puzzle);
    }
}

static void check_counts(const Variant *variant, Puzzle *puzzle, Engine *engine, const Truth *truth)
{
    Distribution left;
    assert_true(census_distribution(engine, puzzle, &left));
    const int hardest = number_of_board(variant, puzzle);
    assert_int_equal(left.hardest, truth->hardest);
    assert_int_equal(truth->par[hardest], truth->hardest);
    for (int board = 0; board < MAX_BOARDS; board++)
        left.boards[truth->par[board]] -= truth->ways[board] > 0;
    for (int par = 0; par <= left.hardest; par++)
        assert_int_equal(left.boards[par], 0);

    const BoardCounts counts = census_boards(engine, &puzzle->rules);
    assert_int_equal(powers_value(counts.solvable), truth->solvable);
    assert_int_equal(powers_value(counts.ways), truth->ways[hardest]);

    Board steps = census_steps(engine, &puzzle->rules, KERNEL_OF_TRANSPOSE);
    for (int i = 0; i < variant->cells; i++)
        assert_int_equal(!variant->hole[i] &&
                             !board_get(&steps, cell_at(&puzzle->rules, (size_t)i)),
                         truth->alone[i]);
    board_free(&steps);
}

TEST(boards_and_lone_lamps_are_counted_under_any_rules)
{
    check_random_variants(1, check_counts);
}

static void check_bounds(const Variant *variant, Puzzle *puzzle, Engine *engine, const Truth *truth)
{
    assert_true(census_bound(engine, &puzzle->rules) >= (size_t)truth->hardest);
    /* A bound of 0 leaves only the boards that need no search. */
    for (size_t bound = 0; bound <= 1; bound++) {
        const size_t par = hardest_find(engine, bound * (size_t)truth->hardest, puzzle);
        assert_true(truth->ways[number_of_board(variant, puzzle)] > 0);
        assert_int_equal(par, truth->par[number_of_board(variant, puzzle)]);
    }
}

TEST(a_hard_board_takes_what_is_said_and_none_passes_the_bound)
{
    check_random_variants(2, check_bounds);
}

static void check_list(const Variant *variant, Puzzle *puzzle, Engine *engine, const Truth *truth)
{
    static bool listed[MAX_BOARDS];
    memset(listed, 0, sizeof listed);
    Solutions *solutions = solutions_find(engine, puzzle, &(Error){{0}});
    assert_int_equal(solutions_count(solutions), truth->ways[number_of_board(variant, puzzle)]);
    for (size_t i = 0, length = 0; i < solutions_count(solutions); i++) {
        const Board *presses = solutions_get(solutions, i);
        const int number = number_of_board(variant, &(Puzzle){puzzle->rules, *presses});
        assert_true(variant_is_solved_by(variant, presses) && !listed[number]);
        assert_true(board_sum(presses) >= length);
        listed[number] = true;
        length = board_sum(presses);
    }
    solutions_free(solutions);
}

TEST(every_solution_is_listed_once_and_the_shortest_first)
{
    check_random_variants(3, check_list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_and_lone_lamps_are_counted_under_any_rules),
        cmocka_unit_test(a_hard_board_takes_what_is_said_and_none_passes_the_bound),
        cmocka_unit_test(every_solution_is_listed_once_and_the_shortest_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
