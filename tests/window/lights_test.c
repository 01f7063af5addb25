/* Lights Out, by mouse. */
#include "base/string.h"
#include "support/oracle.h"
#include "support/screen.h"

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
    driver_play(DRIVER, "--all-on");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    screen_await(DRIVER, &lamps, SEE_LIGHTS, ALL_ON);
    screen_await_text(DRIVER, "0 moves · par 15");
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "Press the 15 marked lights,");
    screen_click_rings(DRIVER, &lamps, 15);
    driver_await_title(DRIVER, "Wazir 5x5, 15 moves, solved");
    screen_await_text(DRIVER, "Solved at par, with help.");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, NONE);
    screen_click_text(DRIVER, "Next");
    driver_await_title(DRIVER, "Wazir 5x5, 0 moves");
    driver_quit(DRIVER);
}

TEST(a_fresh_board_is_solvable_and_shows_its_true_par)
{
    char lights[MAX_SEEN + 1], score[32];
    driver_play(DRIVER, "");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    const int par = par_of(screen_read(DRIVER, &lamps, SEE_LIGHTS, lights));
    assert_in_range(par, 1, 15);
    put_text(score, sizeof score, "par %d", par);
    screen_await_text(DRIVER, score);
}

TEST(marks_stay_shortest_off_the_path_and_a_second_click_clears_them)
{
    char lights[MAX_SEEN + 1], marks[MAX_SEEN + 1];
    Random random = {1};
    driver_set_resources(DRIVER, "xlightoff.animation: off");
    driver_play(DRIVER, "--seed 5");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    screen_click_text(DRIVER, "Solve");
    for (int move = 1; move <= 12; move++) {
        char title[32];
        driver_click(DRIVER, lamps.centres[random_below(&random, 25)], Button1);
        put_text(title, sizeof title, "Wazir 5x5, %d move%s", move, move > 1 ? "s" : "");
        driver_await_title(DRIVER, title);
        screen_await_rings(DRIVER, &lamps, par_of(screen_read(DRIVER, &lamps, SEE_LIGHTS, lights)),
                           marks);
    }
    screen_click_text(DRIVER, "Solve");
    screen_await(DRIVER, &lamps, SEE_MARKS, NONE);
    screen_click_text(DRIVER, "Solve");
    screen_click_rings(DRIVER, &lamps, par_of(lights));
    screen_await_text(DRIVER, "over par,");
}

TEST(only_a_whole_left_click_on_a_lamp_counts)
{
    driver_play(DRIVER, "--all-on");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    const Spot middle = spot_of(&lamps, "c3");
    for (unsigned button = 2; button <= 9; button++)
        driver_click(DRIVER, middle, button);
    driver_click(DRIVER, (Spot){middle.x + lamps.size / 2, middle.y}, Button1);
    const Spot elsewhere[] = {spot_of(&lamps, "a1"), {900, 900}};
    for (size_t i = 0; i < COUNT_OF(elsewhere); i++) {
        driver_move(DRIVER, middle);
        driver_button(DRIVER, Button1, true);
        driver_move(DRIVER, elsewhere[i]);
        driver_button(DRIVER, Button1, false);
    }
    driver_click(DRIVER, spot_of(&lamps, "e5"), Button1);
    driver_await_title(DRIVER, "Wazir 5x5, 1 move");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, "xxx..xxxx.xxxxxxxxxxxxxxx");
}

TEST(the_zebra_is_three_clicks_away_and_hover_shows_its_reach)
{
    driver_play(DRIVER, "");
    screen_click_text(DRIVER, "Wazir");
    screen_click_text(DRIVER, "Zebra");
    screen_click_text(DRIVER, "All on");
    screen_click_text(DRIVER, "Play");
    driver_await_title(DRIVER, "Zebra 5x5, 0 moves");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    driver_move(DRIVER, spot_of(&lamps, "a1"));
    screen_await(DRIVER, &lamps, SEE_FRAMES, ".......x.....x......x....");
    driver_move(DRIVER, (Spot){900, 900});
    screen_await(DRIVER, &lamps, SEE_FRAMES, NONE);
    screen_click_text(DRIVER, "Solve");
    screen_click_rings(DRIVER, &lamps, 25);
    driver_await_title(DRIVER, "Zebra 5x5, 25 moves, solved");
}

TEST(the_chooser_sets_size_torus_and_quinto)
{
    driver_play(DRIVER, "");
    screen_click_text(DRIVER, "Wazir");
    const Spot wide = screen_await_text(DRIVER, "5 wide"),
               high = screen_await_text(DRIVER, "5 high");
    driver_click(DRIVER, (Spot){wide.x - 50, wide.y}, Button1);
    driver_click(DRIVER, (Spot){high.x - 82, high.y}, Button1);
    driver_click(DRIVER, (Spot){high.x + 50, high.y}, Button1);
    screen_click_text(DRIVER, "Quinto");
    screen_click_text(DRIVER, "Torus: off");
    screen_click_text(DRIVER, "Play");
    driver_await_title(DRIVER, "Wazir 4x2 torus Quinto, 0 moves");
    const Lamps lamps = screen_await_lamps(DRIVER, 8);
    driver_click(DRIVER, lamps.centres[0], Button1);
    screen_await(DRIVER, &lamps, SEE_LIGHTS, "xx.xx...");
    driver_click(DRIVER, lamps.centres[6], Button1);
    driver_await_title(DRIVER, "Wazir 4x2 torus Quinto, 2 moves, solved");
}

TEST(undo_reaches_back_over_restart_and_new)
{
    driver_play(DRIVER, "--all-on");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    driver_click(DRIVER, spot_of(&lamps, "a5"), Button1);
    screen_click_text(DRIVER, "Restart");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, ALL_ON);
    screen_click_text(DRIVER, "New");
    screen_click_text(DRIVER, "Undo");
    screen_await_text(DRIVER, "This is the game before.");
    screen_click_text(DRIVER, "Undo");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, "..xxx.xxxxxxxxxxxxxxxxxxx");
    screen_click_text(DRIVER, "≡");
    screen_click_text(DRIVER, "Redo");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, ALL_ON);
}

TEST(a_double_click_does_not_fall_through_to_the_next_page)
{
    DRIVER->program = "./xlightoff";
    driver_play(DRIVER, "--all-on");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    driver_type(DRIVER, "m");
    const Spot back = screen_await_text(DRIVER, "Back");
    kill(DRIVER->game, SIGSTOP); /* so that both clicks arrive together, however slow the machine */
    driver_click(DRIVER, back, Button1);
    driver_click(DRIVER, back, Button1);
    kill(DRIVER->game, SIGCONT);
    driver_expect_copy(DRIVER, "xxxxx\nxxxxx\nxxxxx\nxxxxx\nxxxxx\n");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, ALL_ON);
}

TEST(the_editor_tells_at_once_and_solve_shows_the_proof)
{
    char marks[MAX_SEEN + 1];
    driver_play(DRIVER, "--all-on");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    screen_click_text(DRIVER, "≡");
    screen_click_text(DRIVER, "Edit");
    screen_click_text(DRIVER, "Clear");
    driver_click(DRIVER, spot_of(&lamps, "a1"), Button1);
    screen_await_text(DRIVER, "No solution.");
    screen_click_text(DRIVER, "Solve");
    AWAIT(screen_read(DRIVER, &lamps, SEE_MARKS, marks)[20] == 'd');
    assert_true(strcmp(marks, "dd.dd.....dd.dd.....dd.dd") == 0 ||
                strcmp(marks, "d.d.dd.d.d.....d.d.dd.d.d") == 0);
    driver_click(DRIVER, spot_of(&lamps, "a1"), Button1);
    driver_click(DRIVER, spot_of(&lamps, "c3"), Button1);
    screen_click_text(DRIVER, "Done");
    screen_click_rings(DRIVER, &lamps, 11);
    driver_await_title(DRIVER, "Wazir 5x5, 11 moves, solved");
}

TEST(levels_record_par_and_help)
{
    char marks[MAX_SEEN + 1];
    driver_play(DRIVER, "");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    screen_click_text(DRIVER, "≡");
    screen_click_text(DRIVER, "Levels");
    screen_click_text(DRIVER, "1");
    screen_await_text(DRIVER, "Level 1 of 25");
    screen_click_text(DRIVER, "Hint");
    screen_await_rings(DRIVER, &lamps, 1, marks);
    driver_type(DRIVER, "l");
    screen_click_text(DRIVER, "1"); /* again, which does not wipe out the help */
    screen_await(DRIVER, &lamps, SEE_MARKS, NONE);
    driver_click(DRIVER, lamps.centres[strchr(marks, 'o') - marks], Button1);
    screen_click_text(DRIVER, "Next");
    screen_await_text(DRIVER, "Level 2 of 25");
    screen_click_text(DRIVER, "Hint");
    screen_click_rings(DRIVER, &lamps, 1);
    screen_await(DRIVER, &lamps, SEE_MARKS, NONE);

    driver_type(DRIVER, "l");
    screen_click_text(DRIVER, "1 ?");
    screen_await_text(DRIVER, "Level 1 of 25");
    driver_click(DRIVER, lamps.centres[strchr(marks, 'o') - marks], Button1);
    screen_await_text(DRIVER, "Solved at par!");
    driver_type(DRIVER, "l");
    screen_await_text(DRIVER, "1 of 25 done, 1 at par");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(solve_marks_fifteen_and_following_them_wins),
        DRIVER_TEST(a_fresh_board_is_solvable_and_shows_its_true_par),
        DRIVER_TEST(marks_stay_shortest_off_the_path_and_a_second_click_clears_them),
        DRIVER_TEST(only_a_whole_left_click_on_a_lamp_counts),
        DRIVER_TEST(the_zebra_is_three_clicks_away_and_hover_shows_its_reach),
        DRIVER_TEST(the_chooser_sets_size_torus_and_quinto),
        DRIVER_TEST(undo_reaches_back_over_restart_and_new),
        DRIVER_TEST(a_double_click_does_not_fall_through_to_the_next_page),
        DRIVER_TEST(the_editor_tells_at_once_and_solve_shows_the_proof),
        DRIVER_TEST(levels_record_par_and_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
