/* What helps a player from a win to a win at par, by mouse and keys. */
#include "support/screen.h"

#define NONE "........................."

static Lamps start_on(Driver *driver, const char *board)
{
    assert_int_equal(process_run("printf '%s' >%s/board", board, driver->folder), 0);
    driver_set_resources(driver, "xlightoff.animation: off");
    driver_play(driver, "\"$HOME/board\"");
    return screen_await_lamps(driver, 25);
}

TEST(pencil_marks_plan_presses_without_making_them)
{
    const Lamps lamps = start_on(DRIVER, "xx.../x.x../.xxx./..x../.....");
    driver_click(DRIVER, lamp_named(&lamps, 5, "a5"), Button3);
    screen_await_text(DRIVER, "1 press in pencil.");
    screen_await(DRIVER, &lamps, SEE_PENCIL, "p......s...sss...s.......");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, "xx...x.x...xxx...x.......");
    driver_move(DRIVER, (Spot){0, 0});
    driver_type(DRIVER, "RRxxLx");
    screen_await_text(DRIVER, "2 presses in pencil, and that would solve it.");
    driver_await_title(DRIVER, "Wazir 5x5, 0 moves");

    driver_quit(DRIVER);
    driver_play(DRIVER, "");
    screen_await(DRIVER, &lamps, SEE_PENCIL, "p...........p............");
    screen_click_lamps(DRIVER, &lamps, 5, "c3");
    screen_await(DRIVER, &lamps, SEE_PENCIL, "p........................");
    screen_click_text(DRIVER, "Undo");
    screen_await(DRIVER, &lamps, SEE_PENCIL, "p...........p............");
    screen_click_text(DRIVER, "Restart");
    screen_await(DRIVER, &lamps, SEE_PENCIL, NONE);
    screen_click_lamps(DRIVER, &lamps, 5, "c3 a5");
    screen_await_text(DRIVER, "2 moves · par 2");
    assert_false(screen_find_text(DRIVER, "Review", &(Spot){0, 0}));
}

TEST(a_review_accounts_for_every_move_over_par_and_offers_the_board_again)
{
    const Lamps lamps = start_on(DRIVER, ".x.../..xxx/.x.x./..xxx/...x.");
    screen_click_lamps(DRIVER, &lamps, 5, "c3 b4 a3 b3 b3 c3 b3 d3 e3 d2 a1 b1 d1 e1");
    screen_await_text(DRIVER, "14 moves · par 6");
    screen_click_text(DRIVER, "Review");
    screen_await_text(DRIVER, "Why 14 moves, not 6?");
    screen_await_text(DRIVER, "4 presses cancelled each other");
    screen_await_text(DRIVER, "A quiet pattern would have saved 4 more");
    screen_await_text(DRIVER, "You pressed 8");
    screen_await_text(DRIVER, "4 would do");
    screen_click_text(DRIVER, "Play it again");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, ".x.....xxx.x.x...xxx...x.");
    screen_click_lamps(DRIVER, &lamps, 5, "a5 b5 d5 e5 b4 d2");
    screen_await_text(DRIVER, "Solved at par!");
}

static void press_back_and_forth(Driver *driver, const Lamps *lamps, int times)
{
    for (int i = 0; i < times; i++)
        driver_click(driver, lamps->centres[0], Button1);
    driver_settle(driver);
}

TEST(learn_is_suggested_once_after_many_aimless_moves)
{
    Lamps lamps = start_on(DRIVER, ".x.../..xxx/.x.x./..xxx/...x.");
    press_back_and_forth(DRIVER, &lamps, 29);
    screen_await_text(DRIVER, "29 moves · par 6");
    assert_false(screen_find_text(DRIVER, "Stuck?", &(Spot){0, 0}));
    press_back_and_forth(DRIVER, &lamps, 3);
    screen_await_text(DRIVER, "Stuck?");

    driver_quit(DRIVER);
    lamps = start_on(DRIVER, "x.x.x/.x.x./xxxx./xx.../xxxx.");
    press_back_and_forth(DRIVER, &lamps, 32);
    screen_await_text(DRIVER, "32 moves · par 6");
    assert_false(screen_find_text(DRIVER, "Stuck?", &(Spot){0, 0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(pencil_marks_plan_presses_without_making_them),
        DRIVER_TEST(a_review_accounts_for_every_move_over_par_and_offers_the_board_again),
        DRIVER_TEST(learn_is_suggested_once_after_many_aimless_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
