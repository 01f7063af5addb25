/* What the editor marks and says when a drawing has no solution. */
#include "support/screen.h"

#include <stdio.h>

static Lamps edit(Driver *driver, const char *text, int lamps)
{
    char command[256];
    driver_set_resources(driver, "xlightoff.animation: off");
    snprintf(command, sizeof command, "printf '%s'", text);
    driver_play(driver, "");
    driver_offer(driver, "CLIPBOARD", command);
    driver_key(driver, XK_Control_L, XK_v);
    screen_await_text(driver, "Solve shows why.");
    driver_type(driver, "e");
    screen_await_text(driver, "No solution");
    return screen_await_lamps(driver, lamps);
}

/* A cross at b4 was meant, and a5 is lit by mistake. The four corners lie in the same quiet
 * patterns, so any of them would mend it. */
TEST(a_lamp_that_was_copied_wrongly_is_marked)
{
    const Lamps lamps = edit(DRIVER, "xx...\\nxxx..\\n.x...\\n.....\\n.....\\n", 25);
    screen_await_text(DRIVER, "Changing any one marked light gives it one.");
    screen_await(DRIVER, &lamps, SEE_MARKS, "d...d...............d...d");

    screen_click_text(DRIVER, "Gaps");
    screen_await_text(DRIVER, "that have no light.");
    screen_await(DRIVER, &lamps, SEE_MARKS, ".........................");
    screen_click_text(DRIVER, "Gaps");
    screen_click_lamps(DRIVER, &lamps, 5, "a5");
    screen_await_text(DRIVER, "Press b4: the fewest.");
    screen_await(DRIVER, &lamps, SEE_MARKS, "......o..................");
}

TEST(no_lamp_is_marked_when_one_change_is_too_few)
{
    const Lamps lamps = edit(DRIVER, "x..x\\n....\\n....\\n....\\n", 16);
    screen_await_text(DRIVER, "even with one light changed.");
    screen_await(DRIVER, &lamps, SEE_MARKS, "................");
}

/* Without its own lamp, a press in a row of three flips the middle lamp or both ends. */
TEST(a_goal_that_can_be_reached_is_named)
{
    const Lamps lamps = edit(DRIVER, "rules: row 3 no-self\\ngoal: x..\\nstart: 1 0 1\\n", 3);
    screen_await_text(DRIVER, "all off, all on or all the same.");
    screen_click_text(DRIVER, "All on");
    screen_await_text(DRIVER, "the fewest.");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, "x.x");
}

/* The lever turns both dials alike, so they must start alike. */
TEST(a_dial_is_told_what_to_change_to)
{
    const Lamps dials =
        edit(DRIVER, "rules: states 1-4\\nlamps: sun moon\\nstart: 2 4\\nbutton A: sun moon\\n", 2);
    screen_await_text(DRIVER, "One marked dial can mend it:");
    screen_await_text(DRIVER, "dial sun at 4.");
    screen_await(DRIVER, &dials, SEE_MARKS, "dd");
    driver_move(DRIVER, dials.centres[1]);
    screen_await_text(DRIVER, "dial moon at 2.");
}

TEST(the_only_goal_within_reach_is_named)
{
    const Lamps lamps = edit(DRIVER, "lamps: 3\\nstart: 1 0 1\\nbutton A: 1 2\\nbutton B: 2\\n", 3);
    screen_await_text(DRIVER, "Changing the marked light gives it one.");
    screen_await_text(DRIVER, "made all on or all the same.");
    screen_await(DRIVER, &lamps, SEE_MARKS, "..d");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_lamp_that_was_copied_wrongly_is_marked),
        DRIVER_TEST(no_lamp_is_marked_when_one_change_is_too_few),
        DRIVER_TEST(a_goal_that_can_be_reached_is_named),
        DRIVER_TEST(a_dial_is_told_what_to_change_to),
        DRIVER_TEST(the_only_goal_within_reach_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
