/* What the window asks of a session: moves, undo, help, scores and the computer's replies. */
#include "deal/games.h"
#include "play/daily.h"
#include "play/difficulty.h"
#include "play/pencil.h"
#include "play/transfer.h"
#include "rules/list.h"
#include "support/oracle.h"
#include "support/play.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define ALL_ON "xxxxx/xxxxx/xxxxx/xxxxx/xxxxx"
#define LEVEL(number) ((Origin){ORIGIN_LEVEL, 0, number})

TEST(the_first_start_opens_level_1_and_next_leads_on)
{
    Session *session = play_open();
    const SessionView *view = session_view(session);
    play_wait(session);
    assert_true(origin_equal(view->position->origin, LEVEL(1)));
    assert_int_equal(view_par(view)->presses, 1);
    assert_int_equal(play_solution(session), 1);
    assert_true(view->first_win);

    session_next(session);
    assert_true(origin_equal(view->position->origin, LEVEL(2)));
    play_solution(session);
    assert_false(view->first_win);
    session_close(session);
}

static void win_afresh(Session *session, Move move)
{
    session_open_origin(session, LEVEL(1));
    play_wait(session);
    session_move(session, move);
    assert_true(session_view(session)->won);
}

TEST(help_is_remembered_until_the_level_is_won_afresh)
{
    Session *session = play_open();
    Move move = 0;
    session_set_advice(session, ADVICE_HINT);
    play_wait(session);
    analysis_moves(&session_view(session)->current, &move);
    for (int i = 0; i < 110; i++) /* until the round with the hint is forgotten */
        play_begin(session, "x../.../...");
    session_close(session);

    session = play_open();
    const Profile *profile = session_view(session)->profile;
    win_afresh(session, move);
    assert_int_equal(profile_result(profile, LEVEL(1)).merit, MERIT_HELPED);
    win_afresh(session, move);
    assert_int_equal(profile_result(profile, LEVEL(1)).merit, MERIT_AT_PAR);
    session_close(session);
}

TEST(a_restart_after_a_helped_win_is_judged_afresh)
{
    Session *session = play_open();
    const SessionView *view = session_view(session);
    play_solution(session);
    session_restart(session);
    play_wait(session);
    play_moves(session, "d4");
    assert_true(view->won && !view->helped);
    assert_int_equal(profile_result(view->profile, LEVEL(1)).merit, MERIT_AT_PAR);
    session_close(session);
}

TEST(the_challenge_keeps_the_best_count)
{
    static const char solution[] = "a5 b5 a4 b4 d4 e4 c3 d3 e3 b2 c2 d2 b1 c1 e1";
    static const struct {
        const char *detour;
        Result best;
    } plays[] = {{"a1 a1 a1 a1", {MERIT_SOLVED, 19}},
                 {"a1 a1", {MERIT_SOLVED, 17}},
                 {"", {MERIT_AT_PAR, 15}},
                 {"a1 a1", {MERIT_AT_PAR, 15}}};
    const Origin wazir = {ORIGIN_CHALLENGE, 0, 0};
    Session *session = play_open();
    for (size_t i = 0; i < COUNT_OF(plays); i++) {
        session_open_origin(session, wazir);
        play_moves(session, plays[i].detour);
        play_moves(session, solution);
        play_wait(session);
        const Result best = profile_result(session_view(session)->profile, wazir);
        assert_true(best.merit == plays[i].best.merit && best.moves == plays[i].best.moves);
    }
    for (int piece = 1; piece < NAMED_PIECES; piece++) {
        session_next(session);
        assert_int_equal(session_view(session)->position->origin.series, piece);
        assert_true(play_solution(session) > 0);
    }
    session_close(session);
}

TEST(the_classic_board_is_dealt_in_three_ranges_of_par)
{
    static const int ranges[DIFFICULTY_COUNT][2] = {{2, 3}, {5, 7}, {9, 15}};
    Random random = {1};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        int least = INT_MAX, most = 0;
        for (int deal = 0; deal < 100; deal++) {
            Puzzle puzzle = deal_random(&CLASSIC_RULES, difficulty, &random);
            const int par = oracle_chase_par(&puzzle.lights.bits);
            least = MIN(least, par);
            most = MAX(most, par);
            puzzle_free(&puzzle);
        }
        assert_int_equal(least, ranges[difficulty][0]);
        assert_true(most == ranges[difficulty][1] || difficulty == DIFFICULTY_HARD);
    }
}

TEST(the_ranges_of_par_do_not_overlap_for_any_piece)
{
    Random random = {2};
    for (int i = 0; i < NAMED_PIECES; i++) {
        const Rules rules = {piece_named(i), 4, 3};
        int highest = 0;
        for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            const int easier = highest;
            for (int deal = 0; deal < 4; deal++) {
                Puzzle puzzle = deal_random(&rules, difficulty, &random);
                const int par = oracle_par(&rules, &puzzle.lights.bits);
                if (par <= easier)
                    fail_msg("piece %d, difficulty %d: par %d after %d", i, difficulty, par,
                             easier);
                highest = MAX(highest, par);
                puzzle_free(&puzzle);
            }
        }
    }
}

TEST(a_medium_board_of_more_states_may_need_a_button_twice)
{
    Rules rules = {WAZIR, 4, 1};
    Random random = {1};
    bool doubled = false;
    rules_set_states(&rules, 5);
    for (int i = 0; i < 20; i++) {
        /* Two single presses clear only lamps at 3 or 4. */
        Puzzle puzzle = deal_random(&rules, DIFFICULTY_MEDIUM, &random);
        doubled |= board_get(&puzzle.lights, (Cell){0, 0}) == 1;
        puzzle_free(&puzzle);
    }
    assert_true(doubled);
    rules_free(&rules);
}

TEST(every_named_game_is_dealt_copied_saved_and_won_at_par)
{
    for (int i = 0; i < NAMED_GAMES; i++) {
        Session *session = play_open();
        Rules rules = named_game_rules(&named_games[i]);
        Position like = lights_position(puzzle_new(&rules), NO_ORIGIN);
        session_deal(session, &like);
        Position dealt = position_clone(session_view(session)->position);
        char *text = transfer_copy(session);
        play_begin(session, text);
        session_close(session);

        session = play_open();
        const SessionView *view = session_view(session);
        assert_true(position_equal(view->position, &dealt));
        assert_ptr_equal(named_game_of(&view->position->lights.puzzle.rules), &named_games[i]);
        play_wait(session);
        assert_non_null(view_par(view));
        assert_int_equal(play_solution(session), view_par(view)->presses);
        session_close(session);
        free(text);
        position_free(&dealt);
        position_free(&like);
        rules_free(&rules);
    }
}

TEST(a_solution_can_be_played_out)
{
    Session *session = play_open();
    play_begin(session, ALL_ON);
    session_set_advice(session, ADVICE_SOLVE);
    play_wait(session);
    session_play_out(session, true);
    play_wait(session);
    expect_title(session_view(session)->position, "Wazir 5x5, 15 moves, solved");
    const SessionView *view = session_view(session);
    assert_true(view->helped && view->played_out && !view->playing_out && !view->first_win);
    session_close(session);
}

TEST(a_board_that_is_edited_to_solved_cannot_be_won)
{
    Session *session = play_open();
    const SessionView *view = session_view(session);
    session_edit(session, lights_position(puzzle_new(&CLASSIC_RULES), NO_ORIGIN), false);
    play_moves(session, "c3 c3");
    assert_false(view->won);
    assert_int_equal(profile_result(view->profile, LEVEL(1)).merit, MERIT_OPEN);
    assert_true(profile_first_win(view->profile) < 0);
    session_close(session);
}

static void light_up(Session *session, int x)
{
    Puzzle puzzle = puzzle_clone(&session_view(session)->position->lights.puzzle);
    board_set(&puzzle.lights, (Cell){x, 0}, 1);
    session_edit(session, lights_position(puzzle, NO_ORIGIN), false);
}

static void expect_lit(const Session *session, size_t count, bool editing)
{
    const SessionView *view = session_view(session);
    assert_int_equal(board_sum(&view->position->lights.puzzle.lights), count);
    assert_int_equal(view->editing, editing);
}

static Session *draw_two_lights(void)
{
    Session *session = play_open();
    session_begin(session, lights_position(puzzle_new(&CLASSIC_RULES), NO_ORIGIN));
    session_set_editing(session, true);
    light_up(session, 0);
    light_up(session, 1);
    return session;
}

TEST(a_drawing_comes_back_in_the_editor)
{
    session_close(draw_two_lights());
    Session *session = play_open();
    expect_lit(session, 2, true);
    session_open_origin(session, LEVEL(2));
    session_undo(session);
    expect_lit(session, 2, true);
    session_set_editing(session, false);
    session_close(session);

    session = play_open();
    expect_lit(session, 2, false);
    session_close(session);
}

TEST(the_last_drawing_follows_undo_even_after_it_was_played)
{
    Session *session = draw_two_lights();
    session_set_editing(session, false);
    play_moves(session, "a4");
    session_set_editing(session, true);
    light_up(session, 2);
    session_undo(session);
    assert_int_equal(board_sum(&session_view(session)->drawing.lights.puzzle.lights), 2);
    session_close(session);
}

TEST(undo_takes_a_drawing_apart_only_in_the_editor)
{
    static const struct {
        void (*action)(Session *);
        size_t lit;
        bool editing;
    } steps[] = {{session_undo, 2, false},
                 {session_undo, 2, true},
                 {session_undo, 1, true},
                 {session_redo, 2, true},
                 {session_redo, 4, false}};
    Session *session = draw_two_lights();
    session_set_editing(session, false);
    play_moves(session, "a4");
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        steps[i].action(session);
        expect_lit(session, steps[i].lit, steps[i].editing);
    }
    session_close(session);
}

TEST(editing_a_level_leaves_it_to_be_resumed)
{
    Session *session = play_open();
    const SessionView *view = session_view(session);
    play_moves(session, "a1 b1");
    session_set_editing(session, true);
    light_up(session, 0);
    assert_true(view->editing && view->position->origin.kind == ORIGIN_NONE);
    session_open_origin(session, LEVEL(1));
    assert_true(!view->editing && view->position->moves == 2);
    session_close(session);
}

TEST(a_finished_exercise_takes_no_more_presses)
{
    Session *session = play_open();
    const SessionView *view = session_view(session);
    session_open_origin(session, (Origin){ORIGIN_LESSON, 3, 0});
    while (!view->won)
        play_lesson_press(session);
    const int moves = view->position->moves;
    assert_false(position_is_over(view->position));
    session_move(session, cell_move((Cell){2, 2}));
    assert_int_equal(view->position->moves, moves);
    session_close(session);
}

TEST(a_bad_paste_changes_nothing_and_an_unclear_one_opens_the_editor)
{
    static const char unclear[] = "A B A\nB B A\nA A A\n";
    Session *session = play_open();
    const SessionView *view = session_view(session);
    assert_false(transfer_paste(session, "x.x\nx.\nxxx\n", 11));
    assert_true(view->notice.is_error && origin_equal(view->position->origin, LEVEL(1)));
    play_begin(session, unclear);
    assert_true(view->editing && !view->notice.is_error);
    expect_title(view->position, "Wazir 3x3, 0 moves");

    assert_false(transfer_paste(session, "012/210", 7));
    play_begin(session, "rules: states 4\n30");
    play_begin(session, "012/210");
    expect_title(view->position, "Wazir 3x2 states 4, 0 moves");
    session_close(session);
}

static void begin_stones(Session *session, int side, bool opponent_starts)
{
    const StonesSetup setup = {side, OPPONENT_PERFECT, opponent_starts};
    session_begin(session, stones_position(&setup, full_triangle(side), opponent_starts));
    play_wait(session);
}

TEST(undo_and_redo_pass_over_the_computer)
{
    Session *session = play_open();
    const SessionView *view = session_view(session);
    Move move = 0;
    begin_stones(session, 4, true);
    assert_int_equal(view->position->moves, 1);
    move = view->position->stones.now & -view->position->stones.now;
    session_move(session, move);
    play_wait(session);
    assert_int_equal(view->position->moves, 3);
    session_undo(session);
    assert_int_equal(view->position->moves, 1);
    session_undo(session);
    assert_true(origin_equal(view->position->origin, LEVEL(1)));
    session_redo(session);
    assert_int_equal(view->position->moves, 1);
    session_redo(session);
    assert_int_equal(view->position->moves, 3);
    session_close(session);
}

TEST(a_lost_game_shows_the_move_that_lost_it)
{
    Session *session = play_open();
    const SessionView *view = session_view(session);
    Move move = 0;
    begin_stones(session, 5, false);
    session_set_advice(session, ADVICE_SOLVE);
    for (int turn = 0; play_wait(session), !view->won; turn++) {
        const Stones stones = view->position->stones.now;
        const bool winning = analysis_moves(&view->current, &move) > 0;
        session_move(session, turn == 0 && winning ? move : stones & -stones);
    }
    assert_true(stones_player_lost(view->position));
    assert_true(analysis_has(&view->current, TOPIC_MISTAKE));
    const StonesFinding mistake = *view->current.stones.finding;
    assert_true(mistake.move != 0 && mistake.moves_before >= 2 && mistake.moves_before % 2 == 0);

    session_go_back(session, mistake.moves_before);
    assert_int_equal(view->position->moves, mistake.moves_before);
    session_move(session, mistake.move);
    play_solution(session);
    assert_false(stones_player_lost(view->position));
    session_close(session);
}

TEST(a_solution_that_was_played_out_counts_for_nothing_even_after_a_new_start)
{
    const Origin level = {ORIGIN_LEVEL, 0, 5};
    Session *session = play_open();
    session_open_origin(session, level);
    session_set_advice(session, ADVICE_SOLVE);
    play_wait(session);
    session_play_out(session, true);
    play_wait(session);
    session_close(session);

    session = play_open();
    const SessionView *view = session_view(session);
    assert_true(view->played_out);
    session_undo(session);
    assert_int_equal(play_solution(session), 1);
    assert_int_equal(profile_result(view->profile, level).merit, MERIT_OPEN);
    while (view->position->moves > 0)
        session_undo(session);
    play_solution(session);
    assert_int_equal(profile_result(view->profile, level).merit, MERIT_HELPED);
    session_close(session);
}

TEST(pencil_marks_count_up_are_saved_by_name_and_end_with_an_edit)
{
    Session *session = play_open();
    Puzzle dials = puzzle_new(&(Rules){WAZIR, 2, 1, .both_ways = true, .extra_states = 2});
    puzzle_size_list(&dials, 2, 2);
    for (int i = 0; i < 2; i++) {
        rules_set_step(&dials.rules, list_button(&dials.rules, i), (Cell){i, 0}, 1);
        board_set(&dials.lights, (Cell){i, 0}, i + 1);
    }
    const Move first = press_move(list_button(&dials.rules, 0), true),
               second = cell_move(list_button(&dials.rules, 1));
    session_begin(session, lights_position(dials, NO_ORIGIN));
    session_pencil(session, first);
    session_pencil(session, second);
    session_pencil(session, second);
    session_pencil(session, cell_move((Cell){0, 0})); /* a lamp, which cannot be pressed */
    session_close(session);

    session = play_open();
    const SessionView *view = session_view(session);
    Puzzle outcome = pencil_outcome(view->round);
    assert_true(puzzle_is_solved(&outcome) && !view->helped);
    session_move(session, second);
    assert_int_equal(rules_count_presses(&outcome.rules, pencil_marks(view->round)), 2);
    session_edit(session, lights_position(outcome, NO_ORIGIN), false);
    assert_null(pencil_marks(view->round));
    session_close(session);
}

static size_t count_pencilled(const Session *session)
{
    const Board *marks = pencil_marks(session_view(session)->round);
    return marks ? board_sum(marks) : 0;
}

TEST(restart_loses_no_plan)
{
    static const struct {
        void (*action)(Session *);
        size_t marks;
    } steps[] = {{session_restart, 2},
                 {session_undo, 1},
                 {session_redo, 2},
                 {session_restart, 0},
                 {session_restart, 2}};
    Session *session = play_open();
    play_begin(session, ALL_ON);
    session_pencil(session, cell_move((Cell){0, 0}));
    session_pencil(session, cell_move((Cell){1, 0}));
    play_moves(session, "a5 c3");
    session_close(session);

    session = play_open();
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        steps[i].action(session);
        assert_int_equal(count_pencilled(session), steps[i].marks);
    }
    session_close(session);
}

TEST(help_with_a_days_board_shows_in_every_later_line_to_share)
{
    Session *session = play_open();
    session_open_origin(session, daily_origin(day_at(time(NULL))));
    session_set_advice(session, ADVICE_SOLVE);
    play_wait(session);
    for (int win = 0; win < 2; win++) {
        play_wait(session);
        Board presses = board_clone(&view_par(session_view(session))->grid);
        for (Cell cell = {0, 0}; board_has(&presses, cell); board_step(&presses, &cell))
            if (board_get(&presses, cell))
                session_move(session, cell_move(cell));
        board_free(&presses);
        char *line = transfer_copy(session);
        assert_non_null(strstr(line, "with help"));
        free(line);
        session_restart(session);
    }
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAY_TEST(the_first_start_opens_level_1_and_next_leads_on),
        PLAY_TEST(help_is_remembered_until_the_level_is_won_afresh),
        PLAY_TEST(a_restart_after_a_helped_win_is_judged_afresh),
        PLAY_TEST(the_challenge_keeps_the_best_count),
        PLAY_TEST(the_classic_board_is_dealt_in_three_ranges_of_par),
        cmocka_unit_test(the_ranges_of_par_do_not_overlap_for_any_piece),
        PLAY_TEST(a_medium_board_of_more_states_may_need_a_button_twice),
        PLAY_TEST(every_named_game_is_dealt_copied_saved_and_won_at_par),
        PLAY_TEST(a_solution_can_be_played_out),
        PLAY_TEST(a_board_that_is_edited_to_solved_cannot_be_won),
        PLAY_TEST(a_drawing_comes_back_in_the_editor),
        PLAY_TEST(the_last_drawing_follows_undo_even_after_it_was_played),
        PLAY_TEST(undo_takes_a_drawing_apart_only_in_the_editor),
        PLAY_TEST(editing_a_level_leaves_it_to_be_resumed),
        PLAY_TEST(a_finished_exercise_takes_no_more_presses),
        PLAY_TEST(a_bad_paste_changes_nothing_and_an_unclear_one_opens_the_editor),
        PLAY_TEST(undo_and_redo_pass_over_the_computer),
        PLAY_TEST(a_lost_game_shows_the_move_that_lost_it),
        PLAY_TEST(a_solution_that_was_played_out_counts_for_nothing_even_after_a_new_start),
        PLAY_TEST(pencil_marks_count_up_are_saved_by_name_and_end_with_an_edit),
        PLAY_TEST(restart_loses_no_plan),
        PLAY_TEST(help_with_a_days_board_shows_in_every_later_line_to_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
