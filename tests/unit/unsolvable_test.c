/* What is said of a puzzle that has no solution, against trying everything. */
#include "engine/wazir.h"
#include "gf2/shortest/checks.h"
#include "study/closest.h"
#include "study/near_miss.h"
#include "support/boards.h"
#include "support/testing.h"
#include "support/variant.h"

#include <limits.h>

static const Watch patient = {.deadline = NEVER};

/* ---- One lamp, or another goal ---- */

static int least_amount(Variant variant, int cell)
{
    for (int amount = 1; amount < variant.states && !variant.hole[cell]; amount++) {
        variant.lights[cell] = (variant.lights[cell] + 1) % variant.states;
        if (variant_par(&variant) >= 0)
            return amount;
    }
    return 0;
}

static bool reaches_state(Variant variant, int state)
{
    variant.same = false;
    for (int cell = 0; cell < variant.cells; cell++)
        variant.goal[cell] = variant.hole[cell] ? 0 : state;
    return variant_par(&variant) >= 0;
}

TEST(near_misses_are_those_that_trying_each_lamp_and_goal_finds)
{
    Random random = {1};
    int lamps = 0, larger_amounts = 0, goals = 0;
    for (int round = 0; round < 250;) {
        const Variant variant = variant_random(&random);
        if (pow(variant.states, variant.cells) > 2000 || variant_par(&variant) >= 0)
            continue;
        round++;
        Puzzle puzzle = variant_puzzle(&variant);
        Engine *engine = engine_new(&puzzle.rules);
        NearMiss miss = near_miss_find(engine, &puzzle);
        for (int cell = 0; cell < variant.cells; cell++) {
            const int amount = board_get(&miss.lamps, cell_at(&puzzle.rules, (size_t)cell));
            assert_int_equal(amount, least_amount(variant, cell));
            lamps += amount > 0;
            larger_amounts += amount > 1;
        }
        for (int goal = 0; goal < MAX_STATES; goal++) {
            assert_int_equal(miss.reaches[goal],
                             goal < variant.states && reaches_state(variant, goal));
            goals += miss.reaches[goal];
        }
        near_miss_free(&miss);
        engine_free(engine);
        puzzle_free(&puzzle);
    }
    assert_true(lamps > 100 && larger_amounts > 20 && goals > 20);
}

/* ---- The closest ---- */

/* The number of wrong lamps, after checking that it is proven, and what the presses leave. */
static int checked_closest(const Puzzle *puzzle)
{
    Engine *engine = engine_new(&puzzle->rules);
    Closest closest;
    assert_true(closest_find(engine, puzzle, &patient, &closest, &(Error){{0}}));
    assert_true(closest.proven);

    Puzzle after = puzzle_clone(puzzle);
    Reach reach = reach_new(&puzzle->rules);
    reach_apply(&reach, &closest.presses, &after.lights);
    board_subtract(&after.lights, &closest.wrong);
    assert_true(puzzle_is_solved(&after));
    const int wrong = (int)board_sum(&closest.wrong);
    reach_free(&reach);
    puzzle_free(&after);
    closest_free(&closest);
    engine_free(engine);
    return wrong;
}

static int try_every_set_of_presses(const Variant *variant)
{
    Word effects[VARIANT_CELLS] = {0}, lamps = 0, wrong = 0;
    for (int lamp = 0; lamp < variant->cells; lamp++) {
        if (variant->hole[lamp])
            continue;
        bit_add(&lamps, (size_t)lamp, true);
        bit_add(&wrong, (size_t)lamp,
                variant->lights[lamp] != (variant->same ? 0 : variant->goal[lamp]));
        for (int press = 0; press < variant->cells; press++)
            bit_add(&effects[press], (size_t)lamp, variant->reaches[press][lamp]);
    }
    int fewest = INT_MAX;
    for (Word step = 1;; wrong ^= effects[word_lowest(step++)]) {
        fewest = MIN(fewest, word_count(wrong));
        if (variant->same)
            fewest = MIN(fewest, word_count(wrong ^ lamps));
        if (step >> variant->cells)
            return fewest;
    }
}

TEST(the_closest_agrees_with_trying_every_set_of_presses)
{
    Random random = {2};
    int several = 0;
    for (int round = 0; round < 1000;) {
        const Variant variant = variant_random(&random);
        if (variant.states > 2)
            continue;
        round++;
        Puzzle puzzle = variant_puzzle(&variant);
        const int wrong = checked_closest(&puzzle);
        assert_int_equal(wrong, try_every_set_of_presses(&variant));
        several += wrong > 1;
        puzzle_free(&puzzle);
    }
    assert_true(several > 20);
}

/* Once the rows' buttons are chosen, each column is flipped if that leaves fewer of it lit. */
static int try_every_set_of_rows(const Grid *lights, int side)
{
    int fewest = INT_MAX;
    for (Word rows = 0; rows < (Word)1 << side; rows++) {
        int lit = 0;
        for (int x = 0; x < side; x++) {
            int column = 0;
            for (int y = 0; y < side; y++)
                column += grid_get(lights, x, y) != bit_get(&rows, (size_t)y);
            lit += MIN(column, side - column);
        }
        fewest = MIN(fewest, lit);
    }
    return fewest;
}

TEST(berlekamps_game_is_proven)
{
    enum { SIDE = 10 };
    Rules rules = berlekamp_rules(SIDE);
    Puzzle puzzle = puzzle_new(&rules);
    Random random = {3};
    for (int round = 0; round < 5; round++) {
        board_randomize(&puzzle.lights, &random);
        rules_keep_lamps(&rules, &puzzle.lights);
        assert_int_equal(checked_closest(&puzzle),
                         try_every_set_of_rows(&puzzle.lights.bits, SIDE));
    }
    puzzle_free(&puzzle);
    rules_free(&rules);
}

/* Goes through the lamps, and keeps the fewest that give each set of parities so far. */
static int count_by_parities(const Puzzle *puzzle)
{
    enum { MOST_WITNESSES = 12 };
    Engine *engine = engine_new(&puzzle->rules);
    const Grid *quiet = engine_quiet_patterns(engine);
    assert_in_range(quiet->height, 1, MOST_WITNESSES);
    int fewest[1 << MOST_WITNESSES] = {0};
    const Word count = (Word)1 << quiet->height;
    for (Word sum = 1; sum < count; sum++)
        fewest[sum] = MOST_WITNESSES;

    Word wanted = 0;
    for (size_t place = 0; place < (size_t)quiet->width; place++) {
        Word signature = 0;
        for (int i = 0; i < quiet->height; i++)
            bit_add(&signature, (size_t)i, bit_get(grid_row(quiet, i), place));
        for (Word sum = 0; sum < count && signature; sum++)
            fewest[sum] = MIN(fewest[sum], fewest[sum ^ signature] + 1);
        if (bit_get(puzzle->lights.bits.words, place))
            wanted ^= signature;
    }
    engine_free(engine);
    return fewest[wanted];
}

TEST(a_tile_gives_what_the_whole_classic_board_does)
{
    Random random = {4};
    int tiled = 0;
    for (int round = 0; round < 150;) {
        const Rules rules = {WAZIR, 1 + (int)random_below(&random, 90),
                             1 + (int)random_below(&random, 40)};
        int width = rules.width, height = rules.height;
        if (wazir_nullity(width, height) == 0 || wazir_nullity(width, height) > 12)
            continue;
        round++;
        wazir_shrink_to_tile(&width, &height);
        tiled += width < rules.width && height < rules.height;
        Puzzle puzzle = puzzle_new(&rules);
        board_randomize(&puzzle.lights, &random);
        assert_int_equal(checked_closest(&puzzle), count_by_parities(&puzzle));
        puzzle_free(&puzzle);
    }
    assert_true(tiled > 50);
}

TEST(two_mistyped_lamps_are_found_among_more_than_64_witnesses)
{
    Puzzle puzzle = puzzle_new(&(Rules){WAZIR, 123, 123});
    Board presses = rules_board(&puzzle.rules);
    board_randomize(&presses, &(Random){5});
    puzzle_set_solved_by(&puzzle, &presses);
    board_add(&puzzle.lights, (Cell){40, 17}, 1);
    board_add(&puzzle.lights, (Cell){90, 66}, 1);
    assert_int_equal(checked_closest(&puzzle), 2);
    board_free(&presses);
    puzzle_free(&puzzle);
}

/* Dense checks leave both searches real work: the sums where they are few, else the basis. */
TEST(the_lightest_vector_for_random_checks_is_the_lightest_of_all)
{
    enum { PLACES = 18 };
    Random random = {6};
    for (int count = 1; count < PLACES; count++) {
        Grid checks = grid_new(WORD_BITS, count);
        Word signatures[PLACES] = {0};
        for (int i = 0; i < count; i++) {
            checks.words[i] = (random_next(&random) << count | (Word)1 << i) & low_bits(PLACES);
            for (size_t place = 0; place < PLACES; place++)
                bit_add(&signatures[place], (size_t)i, bit_get(&checks.words[i], place));
        }
        const Word given = random_next(&random) & low_bits(PLACES);
        Word found = given, trial = given, parities = 0;
        assert_true(checks_lighten(&checks, &found, &patient));
        for (int i = 0; i < count; i++)
            assert_false(word_parity(checks.words[i] & (found ^ given)));
        for (Word step = 1; step < (Word)1 << PLACES; step++) {
            trial ^= (Word)1 << word_lowest(step);
            parities ^= signatures[word_lowest(step)];
            if (parities == 0)
                assert_true(word_count(trial) >= word_count(found));
        }
        grid_free(&checks);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(near_misses_are_those_that_trying_each_lamp_and_goal_finds),
        cmocka_unit_test(the_closest_agrees_with_trying_every_set_of_presses),
        cmocka_unit_test(berlekamps_game_is_proven),
        cmocka_unit_test(a_tile_gives_what_the_whole_classic_board_does),
        cmocka_unit_test(two_mistyped_lamps_are_found_among_more_than_64_witnesses),
        cmocka_unit_test(the_lightest_vector_for_random_checks_is_the_lightest_of_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
