/* Nothing is lost. */
#include "base/string.h"
#include "support/sight.h"

#include <signal.h>
#include <string.h>

static void expect_in_file(const Desk *desk, const char *name, const char *part)
{
    char text[4096];
    file_text(text, sizeof text, "%s/%s", desk->folder, name);
    assert_contains(text, part);
}

TEST(play_resumes_after_a_quit_a_kill_and_the_servers_death)
{
    desk_play(DESK, "--all-on --piece knight");
    desk_type(DESK, "  R ");
    desk_quit(DESK);

    desk_play(DESK, "");
    desk_await_title(DESK, "Knight 5x5, 2 moves");
    desk_type(DESK, "  ");
    desk_await_title(DESK, "Knight 5x5, 3 moves");
    process_stop(DESK->game, SIGKILL);

    desk_play(DESK, "");
    desk_type(DESK, "uu");
    desk_await_title(DESK, "Knight 5x5, 1 move");
    XCloseDisplay(DESK->display);
    DESK->display = NULL;
    process_stop(DESK->server, SIGTERM);
    DESK->server = 0;
    assert_int_equal(desk_await_exit(DESK), 3);

    desk_restart_server(DESK, "");
    desk_play(DESK, "");
    desk_await_title(DESK, "Knight 5x5, 1 move");
    desk_type(DESK, "yy");
    desk_await_title(DESK, "Knight 5x5, 3 moves");
}

TEST(a_board_on_the_command_line_loses_no_progress)
{
    assert_int_equal(
        process_run("mkdir %s/xlightoff && cp tests/samples/state-1 %s/xlightoff/state",
                    DESK->folder, DESK->folder),
        0);
    desk_play(DESK, "tests/samples/board.csv");
    desk_expect_copy(DESK, "x.x..\n.xx.x\nxx.x.\nx..xx\n.x..x\n");
    assert_int_equal(sight_background(DESK), light_theme.of[ROLE_BACKGROUND]);
    desk_type(DESK, "u");
    desk_await_title(DESK, "Wazir 5x5, 1 move");
    desk_type(DESK, "l");
    sight_await_text(DESK, "4 of 25 done, 2 at par");
}

TEST(settings_are_kept)
{
    desk_play(DESK, "");
    desk_type(DESK, "m");
    sight_click_text(DESK, "Light");
    sight_click_text(DESK, "Off");
    desk_quit(DESK);
    expect_in_file(DESK, "xlightoff/state", "theme light\nanimation off\n");
    desk_play(DESK, "");
    assert_int_equal(sight_background(DESK), light_theme.of[ROLE_BACKGROUND]);
}

TEST(a_damaged_or_newer_file_is_kept_and_reported)
{
    static const char *const cases[][2] = {
        {"xlightoff state 1\nstep press a1\n", "is damaged at line 2."},
        {"xlightoff state 2\nend\n", "is from a newer version"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(
            process_run(
                "cd %s && rm -rf xlightoff && mkdir xlightoff && printf '%s' >xlightoff/state",
                DESK->folder, cases[i][0]),
            0);
        desk_play(DESK, "--all-on");
        sight_await_text(DESK, cases[i][1]);
        desk_type(DESK, "  ");
        desk_quit(DESK);
        expect_in_file(DESK, "errors", cases[i][1]);
        expect_in_file(DESK, "xlightoff/state", cases[i][0]);
        desk_play(DESK, "");
        desk_await_title(DESK, "Wazir 5x5, 1 move");
        desk_quit(DESK);
    }
}

TEST(a_disk_that_cannot_be_written_warns_once_and_keeps_the_old_file)
{
    desk_play(DESK, "--all-on");
    assert_int_equal(process_run("ln -s /dev/full %s/xlightoff/draft", DESK->folder), 0);
    desk_type(DESK, "  ");
    sight_await_text(DESK, "Progress cannot be saved (No space left on device)");
    expect_in_file(DESK, "xlightoff/state", "Wazir 5x5\nhere\nend\n");

    assert_int_equal(process_run("mkdir %s/xlightoff/draft", DESK->folder), 0);
    desk_type(DESK, "  ");
    desk_await_title(DESK, "Wazir 5x5, 3 moves");
    desk_quit(DESK);
    assert_int_equal(process_run("test $(wc -l <%s/errors) = 1", DESK->folder), 0);
}

static void win_level(Desk *desk, const char *level, int par)
{
    const Lamps lamps = sight_await_lamps(desk, 25);
    desk_type(desk, "l");
    sight_click_text(desk, level);
    sight_await_text(desk, "Level");
    desk_type(desk, "s");
    sight_click_rings(desk, &lamps, par);
    sight_await_text(desk, "Next");
}

TEST(two_windows_keep_each_others_levels)
{
    desk_play(DESK, "-geometry +600+0");
    const Window first = DESK->window;
    DESK->helper = DESK->game;
    desk_play(DESK, "");
    win_level(DESK, "1", 1);
    DESK->window = first;
    XSetInputFocus(DESK->display, first, RevertToPointerRoot, CurrentTime);
    win_level(DESK, "3", 2);
    expect_in_file(DESK, "xlightoff/state", "levels Wazir h.h...");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(play_resumes_after_a_quit_a_kill_and_the_servers_death),
        DESK_TEST(a_board_on_the_command_line_loses_no_progress),
        DESK_TEST(settings_are_kept),
        DESK_TEST(a_damaged_or_newer_file_is_kept_and_reported),
        DESK_TEST(a_disk_that_cannot_be_written_warns_once_and_keeps_the_old_file),
        DESK_TEST(two_windows_keep_each_others_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
