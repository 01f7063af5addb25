#include "base/clock.h"
#include "deal/generator.h"
#include "deal/levels.h"
#include "study/census.h"
#include "support/oracle.h"
#include "support/testing.h"

#include <limits.h>

static const Watch patient = {.deadline = NEVER};

/* Mostly the named pieces, and now and then any mix of leaps and rides. */
static Rules random_rules(Random *random, int max_width, int max_height)
{
    Rules rules = {piece_named((int)random_below(random, NAMED_PIECES))};
    rules.width = 1 + (int)random_below(random, (size_t)max_width);
    rules.height = 1 + (int)random_below(random, (size_t)max_height);
    rules.torus = random_next(random) & 1;
    if (random_below(random, 3) == 0) {
        rules.piece.leaps = (uint16_t)(1 + random_below(random, (1 << LEAP_COUNT) - 1));
        rules.piece.rides =
            (uint16_t)(random_below(random, 4) == 0 ? rules.piece.leaps & random_next(random) : 0);
    }
    return rules;
}

/* The engine's par, or -1, after checking its solution or witness by the oracle's presses. */
static int checked_par(Engine *engine, const Puzzle *puzzle, bool shorten)
{
    Board found = rules_board(&puzzle->rules);
    Grid answer = found.bits, effect = grid_new(answer.width, answer.height);
    const bool solvable = engine_solve(engine, &puzzle->lights, &found);
    if (solvable && shorten)
        assert_true(engine_shorten(engine, &found, &patient));
    oracle_press_all(&puzzle->rules, &answer, &effect);
    if (solvable)
        assert_true(grid_equal(&effect, &puzzle->lights.bits));
    else
        assert_true(grid_is_empty(&effect) &&
                    bits_dot(answer.words, puzzle->lights.bits.words, grid_words(&answer)));
    const int par = solvable ? (int)grid_count(&answer) : -1;
    grid_free(&answer);
    grid_free(&effect);
    return par;
}

static int par_of(const Puzzle *puzzle)
{
    Engine *engine = engine_new(&puzzle->rules);
    const int par = checked_par(engine, puzzle, true);
    engine_free(engine);
    return par;
}

TEST(solutions_replay_and_witnesses_are_quiet_and_odd)
{
    Random random = {1};
    int unsolvable = 0;
    for (int round = 0; round < 500; round++) {
        const int side = round % 50 == 1 ? 80 : 18;
        const Rules rules =
            round % 10 == 0 ? random_rules(&random, 140, 9) : random_rules(&random, side, side);
        Engine *engine = engine_new(&rules);
        Puzzle puzzle = puzzle_new(&rules);
        if (rules_cells(&rules) < 1500)
            assert_int_equal(engine_nullity(engine), oracle_nullity(&rules));
        generate_random(&puzzle, random_next(&random));
        assert_true(checked_par(engine, &puzzle, false) > 0);
        grid_randomize(&puzzle.lights.bits, &random);
        unsolvable += checked_par(engine, &puzzle, false) < 0;
        puzzle_free(&puzzle);
        engine_free(engine);
    }
    assert_in_range(unsolvable, 100, 400);
}

TEST(par_agrees_with_exhaustive_search)
{
    Random random = {2};
    for (int round = 0; round < 400; round++) {
        const Rules rules = round % 2 ? random_rules(&random, 4, 4) : random_rules(&random, 8, 2);
        Puzzle puzzle = puzzle_new(&rules);
        if (round % 3)
            generate_random(&puzzle, random_next(&random));
        else
            grid_randomize(&puzzle.lights.bits, &random);
        assert_int_equal(par_of(&puzzle), oracle_par(&rules, &puzzle.lights.bits));
        puzzle_free(&puzzle);
    }
}

TEST(classic_par_agrees_with_light_chasing)
{
    Random random = {3};
    Engine *engine = engine_new(&CLASSIC_RULES);
    Puzzle puzzle = puzzle_new(&CLASSIC_RULES);
    for (int round = 0; round < 20000; round++) {
        grid_randomize(&puzzle.lights.bits, &random);
        assert_int_equal(checked_par(engine, &puzzle, true), oracle_chase_par(&puzzle.lights.bits));
    }
    puzzle_free(&puzzle);
    engine_free(engine);
}

TEST(the_census_counts_what_the_oracle_counts)
{
    Random random = {4};
    for (int round = 0; round < 30; round++) {
        const Rules rules = random_rules(&random, 3, 3);
        Engine *engine = engine_new(&rules);
        Grid grid = grid_new(rules.width, rules.height);
        Distribution left = census_count(engine, &rules, INT_MAX, &random, NEVER, &grid);
        for (Word board = 0; board < (Word)1 << rules_cells(&rules); board++) {
            for (int y = 0; y < rules.height; y++)
                grid.words[y] = board >> y * rules.width & low_bits(rules.width);
            const int par = oracle_par(&rules, &grid);
            if (par >= 0)
                left.boards[par]--;
        }
        for (int par = 0; par <= MAX_COUNTED_RANK; par++)
            assert_int_equal(left.boards[par], 0);
        grid_free(&grid);
        engine_free(engine);
    }
}

TEST(the_generator_hits_an_exact_par_or_says_why_not)
{
    static const struct {
        int side, par;
        DealResult result;
    } cases[] = {
        {5, 1, DEAL_FOUND},
        {5, 15, DEAL_FOUND},
        {5, 16, DEAL_IMPOSSIBLE},
        {4, 7, DEAL_FOUND},
        {4, 8, DEAL_IMPOSSIBLE},
        {6, 36, DEAL_FOUND},
        {6, 37, DEAL_IMPOSSIBLE},
        {9, 34, DEAL_FOUND},
        {19, 120, DEAL_FOUND},
        {9, 70, DEAL_OUT_OF_TIME},
        {5, 10, DEAL_OUT_OF_TIME},
        {79, 10, DEAL_OUT_OF_TIME},
        {79, 1500, DEAL_BEYOND_PROOF},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Puzzle puzzle = puzzle_new(&(Rules){WAZIR, cases[i].side, cases[i].side});
        assert_int_equal(generate_with_par(&puzzle, (size_t)cases[i].par, i,
                                           cases[i].result == DEAL_OUT_OF_TIME ? 0 : NEVER),
                         cases[i].result);
        if (cases[i].result == DEAL_FOUND)
            assert_int_equal(par_of(&puzzle), cases[i].par);
        puzzle_free(&puzzle);
    }
}

TEST(a_random_board_is_never_solved_already)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Puzzle puzzle = puzzle_new(&(Rules){WAZIR, 1, 1, .goal = (int)(seed % 2)});
        generate_random(&puzzle, seed);
        assert_int_equal(grid_count(&puzzle.lights.bits), !rules_are_quinto(&puzzle.rules));
        puzzle_free(&puzzle);
    }
}

/* Saved progress names levels by number. The checksum is FNV-1a over the cells of release 27851ab.
 */
TEST(the_levels_are_the_released_boards)
{
    uint64_t checksum = 0xCBF29CE484222325U;
    for (int i = 0; i < NAMED_PIECES * LEVEL_COUNT; i++) {
        Puzzle puzzle = level_puzzle(i / LEVEL_COUNT, 1 + i % LEVEL_COUNT);
        assert_int_equal(piece_index(puzzle.rules.piece), i / LEVEL_COUNT);
        for (int y = 0; y < CLASSIC_SIDE; y++)
            for (int x = 0; x < CLASSIC_SIDE; x++)
                checksum = (checksum ^ grid_get(&puzzle.lights.bits, x, y)) * 0x100000001B3U;
        puzzle_free(&puzzle);
    }
    assert_int_equal(checksum, 0xAFD57E7D5E5353D7U);
}

TEST(levels_climb_evenly_to_a_hardest_board)
{
    for (int piece = 0; piece < NAMED_PIECES; piece++) {
        Puzzle any = puzzle_new(&(Rules){piece_named(piece), CLASSIC_SIDE, CLASSIC_SIDE});
        Engine *engine = engine_new(&any.rules);
        const int hardest =
            engine_nullity(engine) == 0
                ? CLASSIC_SIDE * CLASSIC_SIDE
                : census_count(engine, &any.rules, INT_MAX, &(Random){0}, NEVER, &any.lights.bits)
                      .hardest;
        for (int level = 1; level <= LEVEL_COUNT; level++) {
            Puzzle puzzle = level_puzzle(piece, level);
            assert_int_equal(checked_par(engine, &puzzle, true),
                             1 + (hardest - 1) * level / LEVEL_COUNT);
            puzzle_free(&puzzle);
        }
        puzzle_free(&any);
        engine_free(engine);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solutions_replay_and_witnesses_are_quiet_and_odd),
        cmocka_unit_test(par_agrees_with_exhaustive_search),
        cmocka_unit_test(classic_par_agrees_with_light_chasing),
        cmocka_unit_test(the_census_counts_what_the_oracle_counts),
        cmocka_unit_test(the_generator_hits_an_exact_par_or_says_why_not),
        cmocka_unit_test(a_random_board_is_never_solved_already),
        cmocka_unit_test(the_levels_are_the_released_boards),
        cmocka_unit_test(levels_climb_evenly_to_a_hardest_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
