/* Files dragged in from another program. */
#include "base/string.h"
#include "support/screen.h"

#include <string.h>

#define SOLVERS "xlightoff/solvers"
#define EXAMPLE "\"$OLDPWD\"/build/release/solve_mine.c"

/* Runs a line of shell in the test's folder. */
static void expect(const Driver *driver, const char *line)
{
    if (process_run("cd %s && %s", driver->folder, line) != 0)
        fail_msg("failed: %s", line);
}

static bool source_said(const Driver *driver, const char *words)
{
    char text[1024];
    return strstr(file_text(text, sizeof text, "%s/source", driver->folder), words) != NULL;
}

/* The source follows the pointer only when it moves. */
static bool wiggle_until(Driver *driver, Spot spot, const char *words)
{
    driver_move(driver, (Spot){spot.x + 10, spot.y});
    driver_move(driver, spot);
    return source_said(driver, words);
}

/* The items are words of shell. Returns whether the source was told that the drop was taken. */
static bool drag(Driver *driver, const char *type, const char *items)
{
    const Spot source = {940, 150}, target = {240, 300};
    expect(driver, "rm -f source");
    driver->helper =
        process_start("cd %s && exec wish \"$OLDPWD\"/tests/support/drag.tcl %s %s >source",
                      driver->folder, type, items);
    AWAIT(source_said(driver, "ready"));
    driver_move(driver, source);
    driver_button(driver, Button1, true);
    AWAIT(wiggle_until(driver, source, "dragging"));
    AWAIT(wiggle_until(driver, target, "accepted as copy"));
    driver_button(driver, Button1, false);
    assert_int_equal(process_wait(driver->helper), 0);
    driver->helper = 0;
    assert_true(source_said(driver, "finished target"));
    return source_said(driver, "accept 1");
}

static bool drop(Driver *driver, const char *items)
{
    return drag(driver, "DND_Files", items);
}

TEST(a_puzzle_opens_however_its_name_is_written)
{
    expect(DRIVER, "echo x.x >'día 1%.txt'; echo x.../.x.. >plain; printf 'O\\nO O\\n' >stones");
    driver_play(DRIVER, "--all-on");
    driver_type(DRIVER, "m");
    assert_true(drop(DRIVER, "\"file://$PWD/d%C3%ADa%201%25.txt\""));
    driver_await_title(DRIVER, "Wazir 3x1, 0 moves");
    screen_await_text(DRIVER, "Opened.");
    assert_true(drop(DRIVER, "\"file://$(uname -n)$PWD/plain\""));
    driver_await_title(DRIVER, "Wazir 4x2, 0 moves");
    assert_true(drop(DRIVER, "\"file://localhost$PWD/stones\""));
    screen_await_text(DRIVER, "Take");
    driver_quit(DRIVER);
}

TEST(anything_else_is_refused_and_the_game_stays)
{
    static const char *const cases[][2] = {
        {"$PWD/photo.png", "photo.png was not opened:"},
        {"$PWD/folder", "it is a folder."},
        {"$PWD/pipe", "it is no ordinary file."},
        {"$PWD/huge", "past the limit of 8 MB."},
        {"$PWD/gone", "No such file"},
        {"$PWD/main.c", "a solver is called"},
        {"$PWD/solve_gauss.c", "the name gauss is taken"},
        {"$PWD/board $PWD/board", "drop one file at a time."},
        {"https://example.org/board", "that is a link,"},
        {"file://elsewhere.example$PWD/board", "on another machine."},
    };
    expect(DRIVER, "cp \"$OLDPWD\"/shot.png photo.png; mkdir folder; mkfifo pipe; "
                   "truncate -s 9M huge; echo x. >board; touch main.c solve_gauss.c");
    driver_play(DRIVER, "--all-on -geometry 800x640");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(drop(DRIVER, cases[i][0]));
        screen_await_text(DRIVER, cases[i][1]);
    }
    assert_false(drag(DRIVER, "DND_Text", "words"));
    screen_await_text(DRIVER, "drop a file with a puzzle,");
    driver_await_title(DRIVER, "Wazir 5x5, 0 moves");
    driver_quit(DRIVER);
}

TEST(a_solver_is_neither_copied_nor_compiled_until_the_player_agrees)
{
    expect(DRIVER, "cp " EXAMPLE " .");
    driver_play(DRIVER, "--all-on");
    assert_true(drop(DRIVER, "$PWD/solve_mine.c"));
    screen_await_text(DRIVER, "with your rights,");
    driver_type(DRIVER, "\n");
    screen_await_text(DRIVER, "Race them");
    expect(DRIVER, "test ! -e " SOLVERS " && test -z \"$(find . -name '*.so')\"");

    assert_true(drop(DRIVER, "$PWD/solve_mine.c"));
    expect(DRIVER, "rm solve_mine.c"); /* as an archive's viewer would */
    screen_click_text(DRIVER, "Add it");
    screen_await_text(DRIVER, "My first solver");
    expect(DRIVER,
           "cmp " EXAMPLE " " SOLVERS "/solve_mine.c && test -n \"$(find . -name '*.so')\"");
    screen_click_text(DRIVER, "Race them");
    screen_await_text(DRIVER, "Race again");
    screen_await_text(DRIVER, "mine");
    driver_quit(DRIVER);
}

TEST(a_solver_is_never_overwritten_without_a_word)
{
    expect(DRIVER, "cp " EXAMPLE " .");
    driver_play(DRIVER, "--all-on");
    assert_true(drop(DRIVER, "$PWD/solve_mine.c"));
    expect(DRIVER, "mkdir -p " SOLVERS " && echo mine >" SOLVERS "/solve_mine.c");
    screen_click_text(DRIVER, "Add it");
    screen_await_text(DRIVER, "Replace it");
    screen_click_text(DRIVER, "Cancel");
    screen_await_text(DRIVER, "Race them");
    expect(DRIVER, "grep -qx mine " SOLVERS "/solve_mine.c");

    assert_true(drop(DRIVER, "$PWD/solve_mine.c"));
    screen_await_text(DRIVER, "You have a solve_mine.c already.");
    screen_click_text(DRIVER, "Replace it");
    screen_await_text(DRIVER, "My first solver");
    driver_type(DRIVER, "E");
    assert_true(drop(DRIVER, "$PWD/solve_mine.c")); /* the same text needs no question */
    screen_await_text(DRIVER, "Race them");
    driver_quit(DRIVER);
}

TEST(a_solver_that_cannot_be_copied_says_why)
{
    expect(DRIVER, "cp " EXAMPLE " . && mkdir xlightoff && touch " SOLVERS);
    driver_play(DRIVER, "--all-on");
    assert_true(drop(DRIVER, "$PWD/solve_mine.c"));
    screen_click_text(DRIVER, "Add it");
    screen_await_text(DRIVER, "It could not be copied: Not a directory.");
    driver_quit(DRIVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_puzzle_opens_however_its_name_is_written),
        DRIVER_TEST(anything_else_is_refused_and_the_game_stays),
        DRIVER_TEST(a_solver_is_neither_copied_nor_compiled_until_the_player_agrees),
        DRIVER_TEST(a_solver_is_never_overwritten_without_a_word),
        DRIVER_TEST(a_solver_that_cannot_be_copied_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
