/* Lights Out, by mouse. */
#include "base/string.h"
#include "support/oracle.h"
#include "support/traffic.h"
#include "ui/paint/glyphs.h"

#include <signal.h>
#include <string.h>

#define ALL_ON "xxxxxxxxxxxxxxxxxxxxxxxxx"
#define NONE "........................."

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
    screen_await_text(DRIVER, "Well done! That is your first win.");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, NONE);
    screen_click_text(DRIVER, "Next");
    driver_await_title(DRIVER, "Wazir 5x5, 0 moves");
    driver_quit(DRIVER);
}

TEST(a_fresh_board_is_solvable_and_shows_its_true_par)
{
    char lights[MAX_SEEN + 1], score[32];
    driver_play(DRIVER, "");
    screen_click_text(DRIVER, "New");
    screen_await_text(DRIVER, "Lights Out " ICON_CHEVRON);
    AWAIT(sleeps_for_good(DRIVER->game));
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    const int par = par_of(screen_read(DRIVER, &lamps, SEE_LIGHTS, lights));
    assert_in_range(par, 2, 15);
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
    screen_await_text(DRIVER, "Well done!");
}

TEST(only_a_whole_left_click_counts_and_a_gap_goes_to_the_nearer_lamp)
{
    driver_play(DRIVER, "--all-on");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    const Spot middle = lamp_named(&lamps, 5, "c3");
    for (unsigned button = 2; button <= 9; button++)
        driver_click(DRIVER, middle, button);
    const Spot elsewhere[] = {lamp_named(&lamps, 5, "a1"), {900, 900}};
    for (size_t i = 0; i < COUNT_OF(elsewhere); i++) {
        driver_move(DRIVER, middle);
        driver_button(DRIVER, Button1, true);
        driver_move(DRIVER, elsewhere[i]);
        driver_button(DRIVER, Button1, false);
    }
    const Spot corner = lamp_named(&lamps, 5, "e5");
    driver_click(DRIVER, (Spot){corner.x - lamps.size / 2 + 2, corner.y}, Button1);
    driver_await_title(DRIVER, "Wazir 5x5, 1 move");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, "xxx..xxxx.xxxxxxxxxxxxxxx");
}

TEST(hover_shows_the_zebras_reach_on_lit_lamps)
{
    driver_play(DRIVER, "");
    screen_click_text(DRIVER, "level 1");
    screen_click_text(DRIVER, "Wazir Challenge");
    screen_click_text(DRIVER, "Zebra");
    driver_await_title(DRIVER, "Zebra 5x5, 0 moves");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    driver_move(DRIVER, lamp_named(&lamps, 5, "a1"));
    screen_await(DRIVER, &lamps, SEE_FRAMES, ".......x.....x......x....");
    driver_move(DRIVER, (Spot){900, 900});
    screen_await(DRIVER, &lamps, SEE_FRAMES, NONE);
    screen_click_text(DRIVER, "Solve");
    screen_click_rings(DRIVER, &lamps, 25);
    driver_await_title(DRIVER, "Zebra 5x5, 25 moves, solved");
    screen_click_text(DRIVER, "Challenge:");
    screen_click_text(DRIVER, "1 of 13");
    screen_await_text(DRIVER, "25 ?");
}

TEST(the_chooser_sets_size_torus_and_quinto)
{
    driver_play(DRIVER, "");
    screen_click_text(DRIVER, "level 1");
    screen_click_text(DRIVER, "More games");
    screen_click_text(DRIVER, "Pieces and sizes");
    screen_click_text(DRIVER, "Size:");
    driver_move(DRIVER, (Spot){0, 0});
    const Spot wide = screen_await_text(DRIVER, "5 wide"),
               high = screen_await_text(DRIVER, "5 high");
    driver_click(DRIVER, (Spot){wide.x - 50, wide.y}, Button1);
    driver_click(DRIVER, (Spot){high.x - 82, high.y}, Button1);
    driver_click(DRIVER, (Spot){high.x + 50, high.y}, Button1);
    screen_click_text(DRIVER, "Done");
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
    driver_click(DRIVER, lamp_named(&lamps, 5, "a5"), Button1);
    screen_click_text(DRIVER, "Restart");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, ALL_ON);
    screen_click_text(DRIVER, "New");
    screen_click_text(DRIVER, "Last game");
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

TEST(solve_proves_that_there_is_no_solution)
{
    char marks[MAX_SEEN + 1], path[64];
    put_text(path, sizeof path, "%s/board", DRIVER->folder);
    assert_int_equal(process_run("echo x...x/...../...../...../x.... >%s", path), 0);
    driver_play(DRIVER, path);
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    screen_await_text(DRIVER, "This board has no solution.");
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "3 of the marked lights are lit,");
    screen_read(DRIVER, &lamps, SEE_MARKS, marks);
    assert_true(strcmp(marks, "dd.dd.....dd.dd.....dd.dd") == 0 ||
                strcmp(marks, "d.d.dd.d.d.....d.d.dd.d.d") == 0);
}

TEST(on_a_big_board_a_hint_names_its_cell_and_the_solution_plays_itself_out)
{
    driver_set_resources(DRIVER, "xlightoff.animation: off");
    driver_play(DRIVER, "--all-on --size 40 --piece knight");
    screen_click_text(DRIVER, "Hint");
    screen_await_text(DRIVER, "the marked light.");
    screen_click_text(DRIVER, "Solve");
    screen_click_text(DRIVER, "Play out");
    screen_await_text(DRIVER, "Next");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(solve_marks_fifteen_and_following_them_wins),
        DRIVER_TEST(a_fresh_board_is_solvable_and_shows_its_true_par),
        DRIVER_TEST(marks_stay_shortest_off_the_path_and_a_second_click_clears_them),
        DRIVER_TEST(only_a_whole_left_click_counts_and_a_gap_goes_to_the_nearer_lamp),
        DRIVER_TEST(hover_shows_the_zebras_reach_on_lit_lamps),
        DRIVER_TEST(the_chooser_sets_size_torus_and_quinto),
        DRIVER_TEST(undo_reaches_back_over_restart_and_new),
        DRIVER_TEST(a_double_click_does_not_fall_through_to_the_next_page),
        DRIVER_TEST(solve_proves_that_there_is_no_solution),
        DRIVER_TEST(on_a_big_board_a_hint_names_its_cell_and_the_solution_plays_itself_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
