/* The cards of the working: that they tell the truth, and where they lead. */
#include "base/clock.h"
#include "play/teach/card_lesson.h"
#include "study/working.h"
#include "support/testing.h"
#include "support/variant.h"

/* Pressing a row's rings gives its lights, on top of those that the board began with. */
static void expect_true_rows(const Variant *variant, const Deck *deck, Bookmark at)
{
    const int lamps = deck->presses.lamp_count, cards = deck_card_count(deck);
    Matrix rows = deck_rows(deck, at);
    for (int row = 0; row <= cards; row++) {
        for (int lamp = 0; lamp < lamps; lamp++) {
            const size_t lit = cell_number(&deck->rules, deck_cell(deck, lamp));
            int sum = row == cards ? matrix_row(&deck->start, row)[lamp] : 0;
            for (int column = lamps; column < rows.columns; column++) {
                const size_t pressed = cell_number(&deck->rules, deck_cell(deck, column));
                sum += matrix_row(&rows, row)[column] * variant->reaches[pressed][lit];
            }
            assert_int_equal(matrix_row(&rows, row)[lamp], sum % variant->states);
        }
    }
    matrix_free(&rows);
}

/* Clicks cards at random, as far as the end. */
static Bookmark play_through(const Variant *variant, const Deck *deck, Random *random)
{
    Bookmark at = {0};
    while (!deck_is_at_end(deck, at)) {
        const int card = (int)random_below(random, (size_t)deck_card_count(deck));
        const StepSet step = deck_step_of_card(deck, at, card);
        at = deck_advance(deck, at, step);
        if (step)
            expect_true_rows(variant, deck, at);
    }
    return at;
}

static Board presses_on_board(const Deck *deck, Bookmark at)
{
    Matrix rows = deck_rows(deck, at);
    Board presses = rules_board(&deck->rules);
    for (int column = deck->presses.lamp_count; column < rows.columns; column++)
        board_set(&presses, deck_cell(deck, column), matrix_row(&rows, rows.rows - 1)[column]);
    matrix_free(&rows);
    return presses;
}

TEST(cards_tell_the_truth_and_end_in_the_shortest_solution)
{
    Random random = {20};
    int endings[STAGE_SHORTENED + 1] = {0};
    for (int round = 0; round < 400; round++) {
        Error error;
        const Variant variant = variant_random(&random);
        Puzzle puzzle = variant_puzzle(&variant);
        Working *working = working_new(&puzzle, &(Watch){NEVER}, &error);
        Deck *deck =
            deck_new(&puzzle, working && working->solvable ? working->solutions : NULL, &error);
        assert_true(!deck == !working);
        if (deck && working) {
            const Bookmark end = play_through(&variant, deck, &random);
            Board presses = presses_on_board(deck, end);
            const StageKind ending = deck->stages[end.stage].kind;
            const bool is_stuck = ending == STAGE_STUCK;
            assert_int_equal(is_stuck ? -1 : (int)board_sum(&presses), variant_par(&variant));
            assert_true(is_stuck || variant_is_solved_by(&variant, &presses));
            endings[ending]++;
            board_free(&presses);
            working_free(working);
        }
        deck_free(deck);
        puzzle_free(&puzzle);
    }
    assert_true(endings[STAGE_STUCK] > 5 && endings[STAGE_CLEARED] > 5);
    assert_true(endings[STAGE_SHORTENED] > 5);
}

TEST(the_classic_cards_take_the_very_steps_that_explain_prints)
{
    Error error;
    Puzzle puzzle = puzzle_new(&CLASSIC_RULES);
    Working *working = working_new(&puzzle, &(Watch){NEVER}, &error);
    Deck *deck = deck_new(&puzzle, NULL, &error);
    assert_int_equal(deck->reduction.step_count, working->reduction.step_count);
    assert_memory_equal(deck->reduction.steps, working->reduction.steps,
                        deck->reduction.step_count * sizeof(RowStep));
    deck_free(deck);
    working_free(working);
    puzzle_free(&puzzle);
}

TEST(going_back_undoes_each_go)
{
    Deck *deck = card_exercise_deck(&card_exercises[1]);
    for (Bookmark at = {0}; !deck_is_at_end(deck, at);) {
        const Bookmark next = deck_advance(deck, at, deck_next_steps(deck, at));
        assert_int_equal(deck_retreat(deck, next).stage, at.stage);
        assert_int_equal(deck_retreat(deck, next).taken, at.taken);
        at = next;
    }
    deck_free(deck);
}

TEST(the_lessons_5x5_has_two_quiet_cards_and_needs_one)
{
    Deck *deck = card_exercise_deck(&card_exercises[1]);
    const Matrix *cards = &deck->reduction.reduced;
    assert_int_equal(deck->reduction.pivot_count, 23);
    assert_int_equal(deck_count_presses(deck, matrix_row(cards, 23)), 16);
    assert_int_equal(deck_count_presses(deck, matrix_row(cards, 24)), 12);
    assert_int_equal(deck->stages[deck->stage_count - 1].kind, STAGE_SHORTENED);
    deck_free(deck);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_tell_the_truth_and_end_in_the_shortest_solution),
        cmocka_unit_test(the_classic_cards_take_the_very_steps_that_explain_prints),
        cmocka_unit_test(going_back_undoes_each_go),
        cmocka_unit_test(the_lessons_5x5_has_two_quiet_cards_and_needs_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
