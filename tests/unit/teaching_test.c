/* The coach, what the lessons claim, and the daily boards. */
#include "base/text_buffer.h"
#include "formats/write/notation_writer.h"
#include "play/daily.h"
#include "play/dealer.h"
#include "play/difficulty.h"
#include "play/teach/review.h"
#include "support/oracle.h"
#include "support/play.h"

#include <stdlib.h>
#include <string.h>

static void follow_hints(Session *session)
{
    const SessionView *view = session_view(session);
    const size_t cells = rules_cells(&view->position->lights.puzzle.rules);
    while (!view->won) {
        const Tip *tip = &view->current.lights.tip;
        Move move = 0;
        assert_true((size_t)view->position->moves <= 2 * cells);
        session_set_advice(session, ADVICE_HINT);
        play_wait(session);
        assert_true(analysis_moves(&view->current, &move) > 0);
        session_move(session, tip->kind == TIP_NONE
                                  ? move
                                  : cell_move((Cell){word_lowest(tip->presses), tip->row}));
    }
}

TEST(following_the_hints_wins)
{
    static const int sizes[][2] = {{5, 5}, {5, 5}, {5, 5}, {1, 7}, {8, 1},  {2, 3},
                                   {4, 4}, {6, 6}, {9, 9}, {7, 4}, {3, 11}, {17, 5}};
    Session *session = play_open();
    Random random = {3};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Rules rules = {WAZIR, sizes[i][0], sizes[i][1]};
        rules_set_goal(&rules, i % 3 == 2 ? GOAL_ON : GOAL_OFF);
        session_begin(session,
                      lights_position(deal_random(&rules, DIFFICULTY_HARD, &random), NO_ORIGIN));
        follow_hints(session);
    }
    session_close(session);
}

/* Returns how often the bottom row had to be read. */
static int follow_coach(Puzzle *puzzle)
{
    int calls = 0;
    for (Tip tip; calls < 3 && (tip = coach_tip(puzzle)).kind != TIP_NONE;) {
        calls += tip.kind == TIP_CALL;
        for (Word rest = tip.presses; rest; rest &= rest - 1)
            oracle_press(&puzzle->rules, (Cell){word_lowest(rest), tip.row}, &puzzle->lights.bits);
    }
    return calls;
}

TEST(the_coach_clears_any_solvable_rectangle_with_one_look_at_the_bottom_row)
{
    Random random = {4};
    for (int i = 0; i < 300; i++) {
        const size_t most = i < 280 ? 20 : MAX_WINDOW_SIDE;
        const Rules rules = {WAZIR, 1 + (int)random_below(&random, most),
                             1 + (int)random_below(&random, most)};
        Puzzle puzzle = deal_random(&rules, DIFFICULTY_HARD, &random);
        assert_in_range(follow_coach(&puzzle), 0, 1);
        assert_true(puzzle_is_solved(&puzzle));
        puzzle_free(&puzzle);
    }
}

static int par_of_exercise(int lesson, int number)
{
    Puzzle puzzle = exercise_puzzle(lesson_exercise(lesson, number));
    const int par = oracle_chase_par(&puzzle.lights.bits);
    puzzle_free(&puzzle);
    return par;
}

static int play_exercise(Session *session, int lesson, int number)
{
    const SessionView *view = session_view(session);
    session_open_origin(session, (Origin){ORIGIN_LESSON, lesson, number});
    while (view->tutor.task) {
        play_lesson_press(session);
        assert_true(view->tutor.strays == 0 && view->position->moves < 40);
    }
    assert_false(view->tutor.cleared_early);
    return view->position->moves;
}

TEST(the_lessons_boards_are_as_their_words_say)
{
    Session *session = play_open();
    const SessionView *view = session_view(session);
    assert_true(par_of_exercise(0, 0) == 1 && par_of_exercise(0, 1) == 3);
    play_exercise(session, 1, 0);
    assert_true(position_is_over(view->position));
    play_exercise(session, 1, 1);
    assert_int_equal(coach_tip(&view->position->lights.puzzle).kind, TIP_CALL);
    play_exercise(session, 2, 1);
    assert_true(position_is_over(view->position));
    assert_true(play_exercise(session, 3, 0) > 0 && position_equal(view->position, view->start));
    assert_true(play_exercise(session, 3, 1) > par_of_exercise(3, 1));
    assert_true(position_is_over(view->position));
    for (int number = 2; number < lesson_length(3); number++)
        assert_int_equal(play_exercise(session, 3, number), par_of_exercise(3, number));
    play_exercise(session, 3, 3);
    assert_int_equal(word_count(view->tutor.rings), 10);
    assert_int_equal(play_exercise(session, 3, 4), 6);
    assert_int_equal(word_count(view->tutor.rings), 12);
    assert_int_equal(par_of_exercise(4, 0), -1);
    play_exercise(session, 4, 0);
    assert_int_equal(view->tutor.lit_diamonds % 2, 1);
    session_close(session);
}

static void reach_the_bottom_row(Session *session)
{
    session_open_origin(session, (Origin){ORIGIN_LESSON, 2, 1});
    while (session_view(session)->tutor.task->kind == TASK_CHASE)
        play_lesson_press(session);
}

/* Of the 32 top rows, the lesson takes just those that work, and then leads on to a dark board. */
TEST(a_lesson_takes_any_top_row_that_works)
{
    Session *session = play_open();
    const SessionView *view = session_view(session);
    int taken = 0;
    for (Word top = 0; top < 1 << CLASSIC_SIDE; top++) {
        reach_the_bottom_row(session);
        for (Word rest = top; rest; rest &= rest - 1)
            session_move(session, cell_move((Cell){word_lowest(rest), 0}));
        if (view->tutor.task->kind == TASK_CALL)
            continue;
        taken++;
        while (view->tutor.task)
            play_lesson_press(session);
        assert_true(position_is_over(view->position) && !view->tutor.cleared_early);
    }
    assert_int_equal(taken, 4);
    session_close(session);
}

/* Version 2.0 taught three rules, refused c5 here, and ended lesson 4 after three boards. */
TEST(what_was_played_in_the_released_lessons_still_stands)
{
    Session *session = play_open();
    const Tutor *tutor = &session_view(session)->tutor;
    reach_the_bottom_row(session);
    play_moves(session, "c5 c5 d5 e5 b5 e5");
    assert_true(tutor->task->kind == TASK_CHASE && tutor->strays == 0);
    assert_int_equal(lesson_last_exercise(3), 2);
    session_close(session);
}

TEST(a_lesson_notices_a_stray_press_and_a_short_cut)
{
    Session *session = play_open();
    const Tutor *tutor = &session_view(session)->tutor;
    reach_the_bottom_row(session);
    play_moves(session, "b5 c3");
    assert_int_equal(tutor->strays, cell_set_of((Cell){2, 2}));
    assert_int_equal(tutor->next, cell_set_of((Cell){3, 0}));

    session_open_origin(session, (Origin){ORIGIN_LESSON, 0, 0});
    play_moves(session, "b4");
    assert_true(tutor->cleared_early && session_view(session)->won);
    session_close(session);
}

TEST(the_daily_board_is_the_same_for_everyone_and_harder_through_the_week)
{
    enum { A_MONDAY = 20808 }; /* the 21st of December 2026 */
    TextBuffer buffer;
    FILE *out = text_buffer_open(&buffer);
    assert_int_equal(day_of_week(A_MONDAY), 0);
    for (int day = A_MONDAY, last_par = 0; day < A_MONDAY + 70; day++) {
        Puzzle puzzle = deal_origin(daily_origin(day));
        const int par = oracle_chase_par(&puzzle.lights.bits);
        assert_true(day_of_week(day) == 0 ? par == 5 : par > last_par);
        last_par = par;
        if (day == A_MONDAY || day == A_MONDAY + 6) {
            write_board(out, &puzzle.lights, '/');
            fputc(' ', out);
        }
        puzzle_free(&puzzle);
    }
    char *text = text_buffer_close(&buffer);
    assert_string_equal(text, "xx.../x.x.x/.xxx./....x/...xx .x.../x.xx./.x.../x...x/x...x ");
    free(text);
}

static int day_in(const char *zone, time_t moment)
{
    setenv("TZ", zone, 1);
    return day_at(moment);
}

static void win(Profile *profile, int day)
{
    profile_add_result(profile, daily_origin(day), (Result){MERIT_SOLVED, 20});
}

TEST(a_streak_ends_at_a_missed_day_and_survives_a_change_of_zone)
{
    enum { DAY = 86400, CHRISTMAS = 20812 };
    const time_t evening = (time_t)CHRISTMAS * DAY + DAY * 5 / 6;
    Profile profile = {0};
    assert_int_equal(day_in("UTC0", evening), CHRISTMAS);
    assert_int_equal(day_in("UTC0", evening + (time_t)800 * DAY), CHRISTMAS + 800);

    win(&profile, CHRISTMAS - 5);
    win(&profile, CHRISTMAS - 4);
    assert_int_equal(daily_streak(&profile, CHRISTMAS - 4), 2);
    assert_int_equal(daily_streak(&profile, CHRISTMAS - 3), 2);
    assert_int_equal(daily_streak(&profile, CHRISTMAS - 2), 0);
    win(&profile, CHRISTMAS - 1);
    win(&profile, CHRISTMAS);
    assert_int_equal(daily_streak(&profile, CHRISTMAS), 2);

    /* In Auckland it is tomorrow already, and back in Honolulu it is today again. */
    assert_int_equal(day_in("NZDT-13", evening), CHRISTMAS + 1);
    assert_int_equal(daily_streak(&profile, day_at(evening)), 2);
    win(&profile, day_at(evening));
    assert_int_equal(day_in("HST10", evening), CHRISTMAS);
    assert_int_equal(daily_streak(&profile, day_at(evening)), 3);
    win(&profile, day_at(evening));
    assert_int_equal(daily_streak(&profile, day_at(evening + (time_t)2 * DAY)), 3);
    assert_int_equal(daily_streak(&profile, day_at(evening + (time_t)3 * DAY)), 0);
    profile_free(&profile);
}

/* Random presses, and then Solve's. */
static void win_the_long_way(Session *session, Random *random)
{
    const SessionView *view = session_view(session);
    for (int i = 0; i < 25 && !view->won; i++) {
        const Rules *rules = &view->position->lights.puzzle.rules;
        const Cell cell = cell_at(rules, random_below(random, rules_cells(rules)));
        session_move(session, press_move(cell, rules->both_ways && random_below(random, 2)));
    }
    play_solution(session);
}

TEST(a_review_adds_up_and_its_pattern_is_quiet)
{
    Session *session = play_open();
    const SessionView *view = session_view(session);
    Random random = {5};
    size_t saved = 0;
    for (int i = 0; i < 12; i++) {
        const Rules rules = {WAZIR, 5 - i % 2, 5 - i % 2, .extra_states = i % 3,
                             .both_ways = i >= 6};
        session_begin(session,
                      lights_position(deal_random(&rules, DIFFICULTY_MEDIUM, &random), NO_ORIGIN));
        win_the_long_way(session, &random);
        const Answer *par = view_par(view);
        Review review = review_new(view->round, &par->grid);
        assert_int_equal(view->position->moves,
                         par->presses + review.cancelled + review.replaced - review.replacing);
        assert_int_equal(board_sum(&review.repeats), review.cancelled);
        saved += review.replaced - review.replacing;

        Board changes = rules_board(&rules);
        reach_apply(&view->position->lights.shared->reach, &review.quiet, &changes);
        assert_true(board_is_empty(&changes));
        board_free(&changes);
        review_free(&review);
    }
    assert_true(saved > 0);
    session_close(session);
}

TEST(a_past_board_keeps_its_result_but_mends_no_streak)
{
    enum { HOUR = 3600, DAY = 24 * HOUR, CHRISTMAS = 20812 };
    const time_t midnight = (time_t)(CHRISTMAS + 1) * DAY;
    setenv("TZ", "UTC0", 1);
    assert_true(daily_is_in_time(CHRISTMAS, midnight + HOUR - 1));
    assert_false(daily_is_in_time(CHRISTMAS, midnight + HOUR));

    Session *session = play_open();
    const Profile *profile = session_view(session)->profile;
    const int day = day_at(time(NULL)) - 2;
    session_open_origin(session, daily_origin(day));
    assert_int_equal(play_solution(session), daily_par(day));
    assert_int_equal(daily_result(profile, day).moves, daily_par(day));
    assert_int_equal(daily_streak(profile, day), 0);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAY_TEST(following_the_hints_wins),
        cmocka_unit_test(the_coach_clears_any_solvable_rectangle_with_one_look_at_the_bottom_row),
        PLAY_TEST(the_lessons_boards_are_as_their_words_say),
        PLAY_TEST(a_lesson_takes_any_top_row_that_works),
        PLAY_TEST(what_was_played_in_the_released_lessons_still_stands),
        PLAY_TEST(a_lesson_notices_a_stray_press_and_a_short_cut),
        cmocka_unit_test(the_daily_board_is_the_same_for_everyone_and_harder_through_the_week),
        cmocka_unit_test(a_streak_ends_at_a_missed_day_and_survives_a_change_of_zone),
        PLAY_TEST(a_review_adds_up_and_its_pattern_is_quiet),
        PLAY_TEST(a_past_board_keeps_its_result_but_mends_no_streak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
