/* Lights Out, by mouse. */
#include "base/string.h"
#include "support/oracle.h"
#include "support/sight.h"

#include <signal.h>
#include <string.h>

#define ALL_ON "xxxxxxxxxxxxxxxxxxxxxxxxx"
#define NONE "........................."

static Spot spot_of(const Lamps *lamps, const char *name)
{
    return lamps->centres[('5' - name[1]) * 5 + name[0] - 'a'];
}

static int par_of(const char *lights)
{
    Word rows[5] = {0};
    for (int i = 0; i < 25; i++)
        rows[i / 5] |= (Word)(lights[i] == 'x') << i % 5;
    return oracle_chase_par(&(Grid){5, 5, 1, rows});
}

TEST(solve_marks_fifteen_and_following_them_wins)
{
    desk_play(DESK, "--all-on");
    const Lamps lamps = sight_await_lamps(DESK, 25);
    sight_await(DESK, &lamps, SEE_LIGHTS, ALL_ON);
    sight_await_text(DESK, "0 moves · par 15");
    sight_click_text(DESK, "Solve");
    sight_await_text(DESK, "Press the 15 marked lights,");
    sight_click_rings(DESK, &lamps, 15);
    desk_await_title(DESK, "Wazir 5x5, 15 moves, solved");
    sight_await_text(DESK, "Solved at par, with help.");
    sight_await(DESK, &lamps, SEE_LIGHTS, NONE);
    sight_click_text(DESK, "Next");
    desk_await_title(DESK, "Wazir 5x5, 0 moves");
    desk_quit(DESK);
}

TEST(a_fresh_board_is_solvable_and_shows_its_true_par)
{
    char lights[MAX_SEEN + 1], score[32];
    desk_play(DESK, "");
    const Lamps lamps = sight_await_lamps(DESK, 25);
    const int par = par_of(sight_read(DESK, &lamps, SEE_LIGHTS, lights));
    assert_in_range(par, 1, 15);
    put_text(score, sizeof score, "par %d", par);
    sight_await_text(DESK, score);
}

TEST(marks_stay_shortest_off_the_path_and_a_second_click_clears_them)
{
    char lights[MAX_SEEN + 1], marks[MAX_SEEN + 1];
    Random random = {1};
    desk_set_resources(DESK, "xlightoff.animation: off");
    desk_play(DESK, "--seed 5");
    const Lamps lamps = sight_await_lamps(DESK, 25);
    sight_click_text(DESK, "Solve");
    for (int move = 1; move <= 12; move++) {
        char title[32];
        desk_click(DESK, lamps.centres[random_below(&random, 25)], Button1);
        put_text(title, sizeof title, "Wazir 5x5, %d move%s", move, move > 1 ? "s" : "");
        desk_await_title(DESK, title);
        sight_await_rings(DESK, &lamps, par_of(sight_read(DESK, &lamps, SEE_LIGHTS, lights)),
                          marks);
    }
    sight_click_text(DESK, "Solve");
    sight_await(DESK, &lamps, SEE_MARKS, NONE);
    sight_click_text(DESK, "Solve");
    sight_click_rings(DESK, &lamps, par_of(lights));
    sight_await_text(DESK, "over par,");
}

TEST(only_a_whole_left_click_on_a_lamp_counts)
{
    desk_play(DESK, "--all-on");
    const Lamps lamps = sight_await_lamps(DESK, 25);
    const Spot middle = spot_of(&lamps, "c3");
    for (unsigned button = 2; button <= 9; button++)
        desk_click(DESK, middle, button);
    desk_click(DESK, (Spot){middle.x + lamps.size / 2, middle.y}, Button1);
    const Spot elsewhere[] = {spot_of(&lamps, "a1"), {900, 900}};
    for (size_t i = 0; i < COUNT_OF(elsewhere); i++) {
        desk_move(DESK, middle);
        desk_button(DESK, Button1, true);
        desk_move(DESK, elsewhere[i]);
        desk_button(DESK, Button1, false);
    }
    desk_click(DESK, spot_of(&lamps, "e5"), Button1);
    desk_await_title(DESK, "Wazir 5x5, 1 move");
    sight_await(DESK, &lamps, SEE_LIGHTS, "xxx..xxxx.xxxxxxxxxxxxxxx");
}

TEST(the_zebra_is_three_clicks_away_and_hover_shows_its_reach)
{
    desk_play(DESK, "");
    sight_click_text(DESK, "Wazir");
    sight_click_text(DESK, "Zebra");
    sight_click_text(DESK, "All on");
    sight_click_text(DESK, "Play");
    desk_await_title(DESK, "Zebra 5x5, 0 moves");
    const Lamps lamps = sight_await_lamps(DESK, 25);
    desk_move(DESK, spot_of(&lamps, "a1"));
    sight_await(DESK, &lamps, SEE_FRAMES, ".......x.....x......x....");
    desk_move(DESK, (Spot){900, 900});
    sight_await(DESK, &lamps, SEE_FRAMES, NONE);
    sight_click_text(DESK, "Solve");
    sight_click_rings(DESK, &lamps, 25);
    desk_await_title(DESK, "Zebra 5x5, 25 moves, solved");
}

TEST(the_chooser_sets_size_torus_and_quinto)
{
    desk_play(DESK, "");
    sight_click_text(DESK, "Wazir");
    const Spot wide = sight_await_text(DESK, "5 wide"), high = sight_await_text(DESK, "5 high");
    desk_click(DESK, (Spot){wide.x - 50, wide.y}, Button1);
    desk_click(DESK, (Spot){high.x - 82, high.y}, Button1);
    desk_click(DESK, (Spot){high.x + 50, high.y}, Button1);
    sight_click_text(DESK, "Quinto");
    sight_click_text(DESK, "Torus: off");
    sight_click_text(DESK, "Play");
    desk_await_title(DESK, "Wazir 4x2 torus Quinto, 0 moves");
    const Lamps lamps = sight_await_lamps(DESK, 8);
    desk_click(DESK, lamps.centres[0], Button1);
    sight_await(DESK, &lamps, SEE_LIGHTS, "xx.xx...");
    desk_click(DESK, lamps.centres[6], Button1);
    desk_await_title(DESK, "Wazir 4x2 torus Quinto, 2 moves, solved");
}

TEST(undo_reaches_back_over_restart_and_new)
{
    desk_play(DESK, "--all-on");
    const Lamps lamps = sight_await_lamps(DESK, 25);
    desk_click(DESK, spot_of(&lamps, "a5"), Button1);
    sight_click_text(DESK, "Restart");
    sight_await(DESK, &lamps, SEE_LIGHTS, ALL_ON);
    sight_click_text(DESK, "New");
    sight_click_text(DESK, "Undo");
    sight_await_text(DESK, "This is the game before.");
    sight_click_text(DESK, "Undo");
    sight_await(DESK, &lamps, SEE_LIGHTS, "..xxx.xxxxxxxxxxxxxxxxxxx");
    sight_click_text(DESK, "≡");
    sight_click_text(DESK, "Redo");
    sight_await(DESK, &lamps, SEE_LIGHTS, ALL_ON);
}

TEST(a_double_click_does_not_fall_through_to_the_next_page)
{
    DESK->program = "./xlightoff";
    desk_play(DESK, "--all-on");
    const Lamps lamps = sight_await_lamps(DESK, 25);
    desk_type(DESK, "m");
    const Spot back = sight_await_text(DESK, "Back");
    kill(DESK->game, SIGSTOP); /* so that both clicks arrive together, however slow the machine */
    desk_click(DESK, back, Button1);
    desk_click(DESK, back, Button1);
    kill(DESK->game, SIGCONT);
    desk_expect_copy(DESK, "xxxxx\nxxxxx\nxxxxx\nxxxxx\nxxxxx\n");
    sight_await(DESK, &lamps, SEE_LIGHTS, ALL_ON);
}

TEST(the_editor_tells_at_once_and_solve_shows_the_proof)
{
    char marks[MAX_SEEN + 1];
    desk_play(DESK, "--all-on");
    const Lamps lamps = sight_await_lamps(DESK, 25);
    sight_click_text(DESK, "≡");
    sight_click_text(DESK, "Edit");
    sight_click_text(DESK, "Clear");
    desk_click(DESK, spot_of(&lamps, "a1"), Button1);
    sight_await_text(DESK, "No solution.");
    sight_click_text(DESK, "Solve");
    AWAIT(sight_read(DESK, &lamps, SEE_MARKS, marks)[20] == 'd');
    assert_true(strcmp(marks, "dd.dd.....dd.dd.....dd.dd") == 0 ||
                strcmp(marks, "d.d.dd.d.d.....d.d.dd.d.d") == 0);
    desk_click(DESK, spot_of(&lamps, "a1"), Button1);
    desk_click(DESK, spot_of(&lamps, "c3"), Button1);
    sight_click_text(DESK, "Done");
    sight_click_rings(DESK, &lamps, 11);
    desk_await_title(DESK, "Wazir 5x5, 11 moves, solved");
}

TEST(levels_record_par_and_help)
{
    char marks[MAX_SEEN + 1];
    desk_play(DESK, "");
    const Lamps lamps = sight_await_lamps(DESK, 25);
    sight_click_text(DESK, "≡");
    sight_click_text(DESK, "Levels");
    sight_click_text(DESK, "1");
    sight_await_text(DESK, "Level 1 of 25");
    sight_click_text(DESK, "Hint");
    sight_await_rings(DESK, &lamps, 1, marks);
    desk_type(DESK, "l");
    sight_click_text(DESK, "1"); /* again, which does not wipe out the help */
    sight_await(DESK, &lamps, SEE_MARKS, NONE);
    desk_click(DESK, lamps.centres[strchr(marks, 'o') - marks], Button1);
    sight_click_text(DESK, "Next");
    sight_await_text(DESK, "Level 2 of 25");
    sight_click_text(DESK, "Hint");
    sight_click_rings(DESK, &lamps, 1);
    sight_await(DESK, &lamps, SEE_MARKS, NONE);

    desk_type(DESK, "l");
    sight_click_text(DESK, "1 ?");
    sight_await_text(DESK, "Level 1 of 25");
    desk_click(DESK, lamps.centres[strchr(marks, 'o') - marks], Button1);
    sight_await_text(DESK, "Solved at par!");
    desk_type(DESK, "l");
    sight_await_text(DESK, "1 of 25 done, 1 at par");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(solve_marks_fifteen_and_following_them_wins),
        DESK_TEST(a_fresh_board_is_solvable_and_shows_its_true_par),
        DESK_TEST(marks_stay_shortest_off_the_path_and_a_second_click_clears_them),
        DESK_TEST(only_a_whole_left_click_on_a_lamp_counts),
        DESK_TEST(the_zebra_is_three_clicks_away_and_hover_shows_its_reach),
        DESK_TEST(the_chooser_sets_size_torus_and_quinto),
        DESK_TEST(undo_reaches_back_over_restart_and_new),
        DESK_TEST(a_double_click_does_not_fall_through_to_the_next_page),
        DESK_TEST(the_editor_tells_at_once_and_solve_shows_the_proof),
        DESK_TEST(levels_record_par_and_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
