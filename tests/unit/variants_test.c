/* States, holes, wires, no-self and goals: the model, and the answers that the host gives. */
#include "deal/games.h"
#include "deal/generator.h"
#include "formats/exact/notation.h"
#include "formats/write/notation_writer.h"
#include "host/query.h"
#include "support/testing.h"
#include "support/variant.h"

#include <stdlib.h>
#include <string.h>

static Rules rules_of(const char *text)
{
    Rules rules;
    Error error;
    if (!parse_rules_text(text, &rules, &error))
        fail_msg("%s", error.text);
    return rules;
}

static void assert_rules(const Rules *rules, const char *text)
{
    Rules expected = rules_of(text);
    assert_true(rules_equal(rules, &expected));
    rules_free(&expected);
}

static Query *ask(const Solver *solver, const Puzzle *puzzle)
{
    const RunSettings settings = {solver, EFFORT_SHORTEST, NEVER, .in_process = true};
    Query *query = query_start(&settings, puzzle, 1);
    while (!query_wait(query, NEVER))
        continue;
    return query;
}

/* -1 if there is no solution. */
static int proven_par(const Puzzle *puzzle)
{
    Query *query = ask(&engine_solver, puzzle);
    const Answer answer = *query_answer(query, 0);
    query_free(query);
    assert_true(answer.verdict == VERDICT_UNSOLVABLE || answer.shortest);
    return answer.verdict == VERDICT_SOLVED ? (int)answer.presses : -1;
}

static void check_answer(const Variant *variant, int par, const Answer *answer)
{
    assert_int_equal(answer->verdict, par < 0 ? VERDICT_UNSOLVABLE : VERDICT_SOLVED);
    if (par >= 0) {
        assert_true(answer->shortest && variant_is_solved_by(variant, &answer->grid));
        assert_int_equal(answer->presses, par);
    }
    for (int target = 0; par < 0 && target < (variant->same ? variant->states : 1); target++) {
        const Board weights = answer_board(answer, target);
        assert_true(variant_is_refuted_by(variant, target, &weights));
    }
}

/* Written as a stranger would, against the header alone: counts through every way to press. */
static xlo_result try_all_counts(xlo_job *job)
{
    const int cells = xlo_cell_count(job), states = xlo_state_count(job);
    int counts[VARIANT_CELLS] = {0}, lamps[VARIANT_CELLS], reached[VARIANT_CELLS];
    xlo_result result = XLO_NO_SOLUTION;
    for (int i = 0; i < cells; i++)
        lamps[i] = xlo_state(job, i);
    for (int cell = 0; cell < cells;) {
        if (memcmp(lamps, (int[VARIANT_CELLS]){0}, (size_t)cells * sizeof(int)) == 0) {
            xlo_offer_counts(job, counts);
            result = XLO_SHORTEST;
        }
        for (cell = 0; cell < cells; cell++) {
            for (int i = xlo_reach(job, cell, reached); i-- > 0;)
                lamps[reached[i]] = (lamps[reached[i]] + 1) % states;
            if (++counts[cell] % states != 0)
                break;
        }
    }
    return result;
}

TEST(answers_agree_with_brute_force)
{
    Solver gauss, old;
    assert_true(solver_find("gauss", &gauss, &(Error){0}) &&
                solver_find("brute", &old, &(Error){0}));
    const Solver counting = {
        "counting", &(xlo_solver){try_all_counts, .handles = XLO_HOLES | XLO_WIRES | XLO_STATES}};
    Random random = {11};
    int unsolvable = 0, given_to_old = 0;
    for (int round = 0; round < 1200; round++) {
        const Variant variant = variant_random(&random);
        Puzzle puzzle = variant_puzzle(&variant);
        const int par = variant_par(&variant);
        const bool plain = rules_are_regular(&puzzle.rules) && !puzzle.rules.no_self;
        const struct {
            const Solver *solver;
            bool accepts;
        } entrants[] = {{&engine_solver, true},
                        {&gauss, variant.states == 2},
                        {&old, plain},
                        {round % 10 ? NULL : &counting, true}};
        for (size_t i = 0; i < COUNT_OF(entrants); i++) {
            if (!entrants[i].solver)
                continue;
            Query *query = ask(entrants[i].solver, &puzzle);
            if (entrants[i].accepts)
                check_answer(&variant, par, query_answer(query, 0));
            else
                assert_int_equal(query_answer(query, 0)->verdict, VERDICT_DECLINED);
            query_free(query);
        }
        assert_int_equal(puzzle_is_solved(&puzzle), par == 0);
        unsolvable += par < 0;
        given_to_old += plain;
        puzzle_free(&puzzle);
    }
    assert_in_range(unsolvable, 200, 600);
    assert_true(given_to_old > 40);
}

/* A quiet pattern where a1 and b1 do the same, but a witness only if c1 reaches both or neither. */
static xlo_result offer_quiet_pattern(xlo_job *job)
{
    xlo_witness_weights(job, (const int[]){1, -1, 0});
    return XLO_NO_SOLUTION;
}

TEST(a_witness_is_checked_against_the_transpose)
{
    const Solver liar = {"liar",
                         &(xlo_solver){offer_quiet_pattern, .handles = XLO_WIRES | XLO_STATES}};
    Rules rules = rules_of("rules: W 3x1 states 3\nwire b1: a1 b1");
    Puzzle puzzle = puzzle_new(&rules);
    board_set(&puzzle.lights, (Cell){0, 0}, 1);
    Query *query = ask(&liar, &puzzle);
    assert_int_equal(query_answer(query, 0)->fault, FAULT_BAD_WITNESS);
    query_free(query);

    rules_set_wire(&puzzle.rules, (Cell){2, 0}, &(Cell){2, 0}, 1);
    query = ask(&liar, &puzzle);
    assert_int_equal(query_answer(query, 0)->verdict, VERDICT_UNSOLVABLE);
    query_free(query);
    puzzle_free(&puzzle);
    rules_free(&rules);
}

/* Too large for brute force, and wider than a word. The host replays every answer. */
TEST(large_boards_are_solved_or_refuted)
{
    Random random = {12};
    int unsolvable = 0;
    for (int round = 0; round < 36; round++) {
        Rules rules = {piece_named(round % 10), 60 + round,     3 + round % 7,
                       round % 5 == 0,          round % 3 == 0, round % 2 ? round / 2 % 9 : 0};
        for (int i = 0; i < round % 4 * 10; i++) {
            const Cell cells[] = {cell_at(&rules, random_below(&random, rules_cells(&rules))),
                                  cell_at(&rules, random_below(&random, rules_cells(&rules)))};
            if (i % 2)
                rules_set_hole(&rules, cells[0], true);
            else
                rules_set_wire(&rules, cells[1], cells, (size_t)i % 3);
        }
        Puzzle puzzles[2] = {puzzle_new(&rules), puzzle_new(&rules)};
        assert_true(generate_random(&puzzles[0], (uint64_t)round));
        grid_randomize(&puzzles[1].lights.bits, &random);
        rules_keep_lamps(&rules, &puzzles[1].lights);

        Query *query = query_start(&(RunSettings){&engine_solver, EFFORT_ANY, NEVER}, puzzles, 2);
        while (!query_wait(query, NEVER))
            continue;
        assert_int_equal(query_answer(query, 0)->verdict, VERDICT_SOLVED);
        assert_true(answer_is_usable(query_answer(query, 1)));
        unsolvable += query_answer(query, 1)->verdict == VERDICT_UNSOLVABLE;
        query_free(query);
        puzzle_free(&puzzles[0]);
        puzzle_free(&puzzles[1]);
        rules_free(&rules);
    }
    assert_in_range(unsolvable, 10, 35);
}

TEST(dealing_hits_the_par_of_any_board_there_is)
{
    Random random = {13};
    for (uint64_t seed = 0; seed < 200; seed++) {
        const Variant variant = variant_random(&random);
        Puzzle puzzle = variant_puzzle(&variant);
        const int par = proven_par(&puzzle);
        if (par > 0) {
            assert_int_equal(generate_with_par(&puzzle, (size_t)par, seed, NEVER), DEAL_FOUND);
            assert_int_equal(proven_par(&puzzle), par);
        }
        const bool dealt = generate_random(&puzzle, seed);
        assert_true(dealt ? proven_par(&puzzle) > 0 : par <= 0);
        puzzle_free(&puzzle);
    }
}

TEST(changing_a_clone_leaves_the_original)
{
    static const char text[] = "rules: W 3x2\nholes: a1\nwire a1: b1 c2\ngoal: x../.x.";
    Rules original = rules_of(text), clone = rules_clone(&original);
    rules_set_hole(&clone, (Cell){1, 1}, true);
    assert_rules(&clone, "rules: W 3x2\nholes: a1 b1\nwire a1: c2\ngoal: x../...");
    assert_true(rules_is_button(&clone, (Cell){0, 1}) && !rules_is_button(&clone, (Cell){1, 1}));
    assert_rules(&original, text);

    rules_remove_wire(&clone, (Cell){0, 1});
    rules_set_hole(&clone, (Cell){0, 1}, false);
    rules_set_hole(&clone, (Cell){1, 1}, false);
    set_goal_at(&clone, (Cell){0, 0}, 0);
    assert_true(rules_equal(&clone, &(Rules){WAZIR, 3, 2}) && !clone.cell_rules);
    rules_free(&original);
}

TEST(a_new_size_or_number_of_states_keeps_what_is_drawn)
{
    Rules rules = rules_of("rules: W 3x2 states 5\nholes: b2 c1\nwire a2: a1 c2\ngoal: 403/120");
    Puzzle puzzle = puzzle_new(&rules);
    puzzle_fill(&puzzle, 3);
    puzzle_set_size(&puzzle, 2, 3);
    puzzle_set_states(&puzzle, 3);

    char *text = puzzle_text(&puzzle);
    assert_string_equal(text, "rules: Wazir 2x3 states 3\nholes: b3\ngoal: 20/12/00\nwire a3: a2\n"
                              "20\n22\n00\n");
    free(text);
    puzzle_free(&puzzle);
    rules_free(&rules);
}

TEST(bad_lines_are_refused_at_the_word_at_fault)
{
    static const struct {
        const char *lines, *message;
        int line, column;
    } cases[] = {
        {"holes: a1, d1", "'d1' is not a cell of this 3x2 board", 2, 12},
        {"wire a1: a2 a9", "'a9' is not a cell", 2, 13},
        {"wire a1 a2", "a colon", 2, 9},
        {"wire a1: a2 A2", "A2 is listed twice", 2, 13},
        {"holes: b1\nwire a1: b1", "b1 is a hole", 3, 10},
        {"wire a1: b1\nwire a1: b1\nwire a1:", "a1 already has another wire", 4, 6},
        {"goal: 012/030", "3 is too high", 2, 12},
        {"goal: 3", "3 is too high", 2, 7},
        {"goal: 01/01", "2x2, but the board is 3x2", 2, 7},
        {"goal: 012/01", "row 2 has 2 cells", 2, 11},
        {"holes: a2\ngoal: 100/000", "a2 is a hole", 3, 7},
        {"goal: dark", "'dark' is not a goal", 2, 7},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[128];
        Rules rules;
        Error error;
        snprintf(text, sizeof text, "rules: W 3x2 states 3\n%s", cases[i].lines);
        assert_false(parse_rules_text(text, &rules, &error));
        assert_contains(error.text, cases[i].message);
        assert_int_equal(error.place.line, cases[i].line);
        assert_int_equal(error.place.column, cases[i].column);
    }
}

TEST(a_named_game_is_known_by_its_presses)
{
    for (const NamedGame *game = named_games; game < named_games + NAMED_GAMES; game++) {
        Rules rules = named_game_rules(game);
        rules_set_goal(&rules, GOAL_SAME);
        assert_ptr_equal(named_game_of(&rules), game);
        rules_set_wire(&rules, (Cell){0, 0}, NULL, 0);
        assert_null(named_game_of(&rules));
        rules_free(&rules);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_agree_with_brute_force),
        cmocka_unit_test(a_witness_is_checked_against_the_transpose),
        cmocka_unit_test(large_boards_are_solved_or_refuted),
        cmocka_unit_test(dealing_hits_the_par_of_any_board_there_is),
        cmocka_unit_test(changing_a_clone_leaves_the_original),
        cmocka_unit_test(a_new_size_or_number_of_states_keeps_what_is_drawn),
        cmocka_unit_test(bad_lines_are_refused_at_the_word_at_fault),
        cmocka_unit_test(a_named_game_is_known_by_its_presses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
