/* Solvers in the window, the bad ones above all. */
#include "base/string.h"
#include "support/screen.h"

#include <signal.h>

#define FAULTY "build/faulty/xlightoff"

TEST(a_solver_is_chosen_by_mouse_and_the_default_steps_in)
{
    driver_play(DRIVER, "--all-on");
    screen_click_text(DRIVER, "≡");
    screen_click_text(DRIVER, "Solver:");
    screen_click_text(DRIVER, "chase");
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "The shortest way · chase took");
    driver_quit(DRIVER);
    driver_play(DRIVER, "--all-on --piece king");
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "chase declined; sweep took");
}

TEST(a_bad_solver_costs_only_its_answer)
{
    static const char *const cases[][2] = {
        {"crash", "The solver crash crashed"},
        {"loop", "The solver loop ran out of time"},
        {"wrong", "The solver wrong gave wrong presses,"},
        {"denier", "The solver denier claimed no solution,"},
        {"boaster", "The solver boaster claimed that"},
        {"quitter", "The solver quitter called exit(0)"},
        {"glutton", "The solver glutton ran out of memory."},
    };
    DRIVER->program = FAULTY;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char arguments[64];
        put_text(arguments, sizeof arguments, "--all-on --size 4 --timeout 1 --solver %s",
                 cases[i][0]);
        driver_play(DRIVER, arguments);
        const Lamps lamps = screen_await_lamps(DRIVER, 16);
        driver_click(DRIVER, lamps.centres[3], Button1);
        screen_click_text(DRIVER, "Solve");
        screen_await_text(DRIVER, cases[i][1]);
        screen_await(DRIVER, &lamps, SEE_MARKS, "................");
        AWAIT(!driver_game_has_children(DRIVER));
        driver_click(DRIVER, lamps.centres[12], Button1);
        driver_await_title(DRIVER, "Wazir 4x4, 2 moves");
        screen_await(DRIVER, &lamps, SEE_LIGHTS, "xx..xxx..xxx..xx");
        driver_quit(DRIVER);
    }
}

TEST(work_shows_leaves_the_window_live_and_can_be_cancelled)
{
    DRIVER->program = FAULTY;
    driver_play(DRIVER, "--all-on --timeout 0 --solver loop");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "loop is searching...");
    driver_click(DRIVER, lamps.centres[0], Button1);
    driver_await_title(DRIVER, "Wazir 5x5, 1 move");
    screen_click_text(DRIVER, "Cancel");
    AWAIT(!driver_game_has_children(DRIVER));

    screen_click_text(DRIVER, "Solve");
    AWAIT(process_run("pgrep -P %d >%s/child", DRIVER->game, DRIVER->folder) == 0);
    process_stop(DRIVER->game, SIGKILL);
    DRIVER->game = 0;
    AWAIT(process_run("ps -o stat= -p \"$(cat %s/child)\" | grep -qv Z", DRIVER->folder) != 0);
}

TEST(an_unproven_answer_is_never_called_par)
{
    Spot unused;
    DRIVER->program = "./xlightoff";
    driver_play(DRIVER, "--size 63 --piece rook --seed 1 --timeout 0");
    screen_click_text(DRIVER, "Solve");
    screen_click_text(DRIVER, "Enough");
    screen_await_text(DRIVER, "Not proven shortest");
    driver_move(DRIVER, (Spot){240, 300});
    driver_type(DRIVER, "  R uu"); /* on the path or off it, the marks stay with no new search */
    driver_settle(DRIVER);
    screen_await_text(DRIVER, "Not proven shortest");
    assert_false(screen_find_text(DRIVER, "par", &unused));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_solver_is_chosen_by_mouse_and_the_default_steps_in),
        DRIVER_TEST(a_bad_solver_costs_only_its_answer),
        DRIVER_TEST(work_shows_leaves_the_window_live_and_can_be_cancelled),
        DRIVER_TEST(an_unproven_answer_is_never_called_par),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
