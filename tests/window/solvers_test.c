/* Solvers in the window, the bad ones above all. */
#include "base/string.h"
#include "support/sight.h"

#include <signal.h>

#define FAULTY "build/faulty/xlightoff"

TEST(a_solver_is_chosen_by_mouse_and_the_default_steps_in)
{
    desk_play(DESK, "--all-on");
    sight_click_text(DESK, "≡");
    sight_click_text(DESK, "Solver:");
    sight_click_text(DESK, "chase");
    sight_click_text(DESK, "Solve");
    sight_await_text(DESK, "The shortest way · chase took");
    desk_quit(DESK);
    desk_play(DESK, "--all-on --piece king");
    sight_click_text(DESK, "Solve");
    sight_await_text(DESK, "chase declined; sweep took");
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
    DESK->program = FAULTY;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char arguments[64];
        put_text(arguments, sizeof arguments, "--all-on --size 4 --timeout 1 --solver %s",
                 cases[i][0]);
        desk_play(DESK, arguments);
        const Lamps lamps = sight_await_lamps(DESK, 16);
        desk_click(DESK, lamps.centres[3], Button1);
        sight_click_text(DESK, "Solve");
        sight_await_text(DESK, cases[i][1]);
        sight_await(DESK, &lamps, SEE_MARKS, "................");
        AWAIT(!desk_game_has_children(DESK));
        desk_click(DESK, lamps.centres[12], Button1);
        desk_await_title(DESK, "Wazir 4x4, 2 moves");
        sight_await(DESK, &lamps, SEE_LIGHTS, "xx..xxx..xxx..xx");
        desk_quit(DESK);
    }
}

TEST(work_shows_leaves_the_window_live_and_can_be_cancelled)
{
    DESK->program = FAULTY;
    desk_play(DESK, "--all-on --timeout 0 --solver loop");
    const Lamps lamps = sight_await_lamps(DESK, 25);
    sight_click_text(DESK, "Solve");
    sight_await_text(DESK, "loop is searching...");
    desk_click(DESK, lamps.centres[0], Button1);
    desk_await_title(DESK, "Wazir 5x5, 1 move");
    sight_click_text(DESK, "Cancel");
    AWAIT(!desk_game_has_children(DESK));

    sight_click_text(DESK, "Solve");
    AWAIT(process_run("pgrep -P %d >%s/child", DESK->game, DESK->folder) == 0);
    process_stop(DESK->game, SIGKILL);
    DESK->game = 0;
    AWAIT(process_run("ps -o stat= -p \"$(cat %s/child)\" | grep -qv Z", DESK->folder) != 0);
}

TEST(an_unproven_answer_is_never_called_par)
{
    Spot unused;
    DESK->program = "./xlightoff";
    desk_play(DESK, "--size 63 --piece rook --seed 1 --timeout 0");
    sight_click_text(DESK, "Solve");
    sight_click_text(DESK, "Enough");
    sight_await_text(DESK, "Not proven shortest");
    desk_move(DESK, (Spot){240, 300});
    desk_type(DESK, "  R uu"); /* on the path or off it, the marks stay with no new search */
    desk_settle(DESK);
    sight_await_text(DESK, "Not proven shortest");
    assert_false(sight_find_text(DESK, "par", &unused));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_solver_is_chosen_by_mouse_and_the_default_steps_in),
        DESK_TEST(a_bad_solver_costs_only_its_answer),
        DESK_TEST(work_shows_leaves_the_window_live_and_can_be_cancelled),
        DESK_TEST(an_unproven_answer_is_never_called_par),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
