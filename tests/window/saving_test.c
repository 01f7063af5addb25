/* Nothing is lost. */
#include "base/string.h"
#include "support/screen.h"

#include <signal.h>
#include <string.h>

static void expect_in_file(const Driver *driver, const char *name, const char *part)
{
    char text[4096];
    file_text(text, sizeof text, "%s/%s", driver->folder, name);
    assert_contains(text, part);
}

TEST(play_resumes_after_a_quit_a_kill_and_the_servers_death)
{
    driver_play(DRIVER, "--all-on --piece knight");
    driver_type(DRIVER, "  R ");
    driver_quit(DRIVER);

    driver_play(DRIVER, "");
    driver_await_title(DRIVER, "Knight 5x5, 2 moves");
    driver_type(DRIVER, "  ");
    driver_await_title(DRIVER, "Knight 5x5, 3 moves");
    process_stop(DRIVER->game, SIGKILL);

    driver_play(DRIVER, "");
    driver_type(DRIVER, "uu");
    driver_await_title(DRIVER, "Knight 5x5, 1 move");
    XCloseDisplay(DRIVER->display);
    DRIVER->display = NULL;
    process_stop(DRIVER->server, SIGTERM);
    DRIVER->server = 0;
    assert_int_equal(driver_await_exit(DRIVER), 3);

    driver_restart_server(DRIVER, "");
    driver_play(DRIVER, "");
    driver_await_title(DRIVER, "Knight 5x5, 1 move");
    driver_type(DRIVER, "yy");
    driver_await_title(DRIVER, "Knight 5x5, 3 moves");
}

TEST(a_board_on_the_command_line_loses_no_progress)
{
    assert_int_equal(
        process_run("mkdir %s/xlightoff && cp tests/samples/state-1 %s/xlightoff/state",
                    DRIVER->folder, DRIVER->folder),
        0);
    driver_play(DRIVER, "tests/samples/board.csv");
    driver_expect_copy(DRIVER, "x.x..\n.xx.x\nxx.x.\nx..xx\n.x..x\n");
    assert_int_equal(screen_background(DRIVER), light_theme.of[ROLE_BACKGROUND]);
    driver_type(DRIVER, "u");
    driver_await_title(DRIVER, "Wazir 5x5, 1 move");
    driver_type(DRIVER, "l");
    screen_await_text(DRIVER, "4 of 25 done, 2 at par");
}

TEST(settings_are_kept)
{
    driver_play(DRIVER, "");
    driver_type(DRIVER, "m");
    screen_click_text(DRIVER, "Light");
    screen_click_text(DRIVER, "Off");
    driver_quit(DRIVER);
    driver_play(DRIVER, "");
    assert_int_equal(screen_background(DRIVER), light_theme.of[ROLE_BACKGROUND]);
}

TEST(the_size_is_kept_unless_a_geometry_is_given)
{
    driver_play(DRIVER, "");
    XResizeWindow(DRIVER->display, DRIVER->window, 600, 700);
    driver_settle(DRIVER);
    kill(DRIVER->game, SIGTERM); /* as at the end of a desktop session */
    driver_await_exit(DRIVER);
    driver_play(DRIVER, "-geometry 400x520");
    assert_int_equal(driver_place(DRIVER).width, 400);
    driver_quit(DRIVER);
    driver_play(DRIVER, "");
    assert_int_equal(driver_place(DRIVER).width, 600);
}

TEST(a_damaged_or_newer_file_is_kept_and_reported)
{
    static const char *const cases[][2] = {
        {"xlightoff state 1\nstep press a1\n", "is damaged at line 2."},
        {"xlightoff state 4\nend\n", "is from a newer version"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(
            process_run(
                "cd %s && rm -rf xlightoff && mkdir xlightoff && printf '%s' >xlightoff/state",
                DRIVER->folder, cases[i][0]),
            0);
        driver_play(DRIVER, "--all-on");
        screen_await_text(DRIVER, cases[i][1]);
        driver_type(DRIVER, "  ");
        driver_quit(DRIVER);
        expect_in_file(DRIVER, "errors", cases[i][1]);
        expect_in_file(DRIVER, "xlightoff/state", cases[i][0]);
        driver_play(DRIVER, "");
        driver_await_title(DRIVER, "Wazir 5x5, 1 move");
        driver_quit(DRIVER);
    }
}

TEST(a_failed_save_shows_until_it_mends_itself)
{
    static const char warning[] = "Progress cannot be saved";
    Spot unused;
    driver_play(DRIVER, "--all-on");
    assert_int_equal(process_run("prlimit --pid %d --fsize=0:", DRIVER->game), 0);
    driver_type(DRIVER, "  R ");
    screen_await_text(DRIVER, warning);
    driver_type(DRIVER, "m");
    screen_await_text(DRIVER, "Theme");
    screen_await_text(DRIVER, warning);

    assert_int_equal(process_run("prlimit --pid %d --fsize=unlimited:", DRIVER->game), 0);
    AWAIT(!screen_find_text(DRIVER, warning, &unused));
    process_stop(DRIVER->game, SIGKILL);
    driver_play(DRIVER, "");
    driver_await_title(DRIVER, "Wazir 5x5, 2 moves");
}

static void win_level(Driver *driver, const char *level, int par)
{
    const Lamps lamps = screen_await_lamps(driver, 25);
    driver_type(driver, "l");
    screen_click_text(driver, level);
    screen_click_text(driver, "Solve");
    screen_click_rings(driver, &lamps, par);
    screen_await_text(driver, "Next");
}

TEST(a_stopped_window_freezes_no_other_and_keeps_its_levels)
{
    driver_play(DRIVER, "-geometry +600+0");
    win_level(DRIVER, "3", 2);
    const Window first = DRIVER->window;
    DRIVER->helper = DRIVER->game;
    kill(DRIVER->helper, SIGSTOP);
    driver_play(DRIVER, "");
    win_level(DRIVER, "1", 1);
    kill(DRIVER->helper, SIGCONT);

    DRIVER->window = first;
    XSetInputFocus(DRIVER->display, first, RevertToPointerRoot, CurrentTime);
    driver_type(DRIVER, "l");
    screen_await_text(DRIVER, "2 of 25 done,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(play_resumes_after_a_quit_a_kill_and_the_servers_death),
        DRIVER_TEST(a_board_on_the_command_line_loses_no_progress),
        DRIVER_TEST(settings_are_kept),
        DRIVER_TEST(a_damaged_or_newer_file_is_kept_and_reported),
        DRIVER_TEST(the_size_is_kept_unless_a_geometry_is_given),
        DRIVER_TEST(a_failed_save_shows_until_it_mends_itself),
        DRIVER_TEST(a_stopped_window_freezes_no_other_and_keeps_its_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
