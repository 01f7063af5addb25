/* Puzzles of one's own, and the named games, by mouse. Besides lamps, holes and wires, no test of
 * the editor takes more than eight clicks to reach its answer. */
#include "support/screen.h"

#include <string.h>

/* Two clicks. */
static Lamps open_editor(Driver *driver)
{
    driver_set_resources(driver, "xlightoff.animation: off");
    driver_play(driver, "");
    screen_click_text(driver, "level 1");
    screen_click_text(driver, "Your own puzzle");
    screen_await_text(driver, "The solution shows as you draw.");
    return screen_await_lamps(driver, 25);
}

/* Two clicks. */
static Lamps resize(Driver *driver, const char *from, int width, int height)
{
    screen_click_text(driver, from);
    screen_await_text(driver, "wide");
    driver_click(driver, screen_await_lamps(driver, 100).centres[(height - 1) * 10 + width - 1],
                 Button1);
    driver_move(driver, (Spot){0, 0});
    screen_await_text(driver, "States");
    return screen_await_lamps(driver, width * height);
}

/* The board is larger in play, and has no holes. */
static void play_the_rings(Driver *driver, int lamp_count, int rings)
{
    screen_click_text(driver, "Play");
    screen_click_text(driver, "Solve");
    screen_await_text(driver, "The shortest way");
    const Lamps lamps = screen_await_lamps(driver, lamp_count);
    screen_click_rings(driver, &lamps, rings);
    screen_await_text(driver, "Next");
}

TEST(a_3x3_to_turn_all_on)
{
    open_editor(DRIVER);
    const Lamps lamps = resize(DRIVER, "5×5", 3, 3);
    screen_click_text(DRIVER, "All on");
    screen_await(DRIVER, &lamps, SEE_MARKS, "o.o.o.o.o");
    play_the_rings(DRIVER, 9, 5);
    driver_await_title(DRIVER, "Wazir 3x3 Quinto, 5 moves, solved");
}

TEST(a_5x5_without_corners_and_centre)
{
    const Lamps lamps = open_editor(DRIVER);
    screen_click_text(DRIVER, "Holes");
    screen_click_lamps(DRIVER, &lamps, 5, "a5 e5 c3 a1 e1");
    screen_click_text(DRIVER, "Lights");
    screen_click_lamps(DRIVER, &lamps, 5, "b5");
    screen_await_text(DRIVER, "No solution yet.");
    screen_click_lamps(DRIVER, &lamps, 5, "c5 b4");
    screen_await(DRIVER, &lamps, SEE_MARKS, ".o.......................");
    driver_expect_copy(DRIVER, "rules: Wazir 5x5\nholes: a5 e5 c3 a1 e1\n"
                               ".xx..\n.x...\n.....\n.....\n.....\n");
    play_the_rings(DRIVER, 20, 1);
}

TEST(a_ring_of_eight)
{
    open_editor(DRIVER);
    const Lamps lamps = resize(DRIVER, "5×5", 3, 3);
    screen_click_lamps(DRIVER, &lamps, 3, "a3");
    screen_click_text(DRIVER, "Holes");
    screen_click_lamps(DRIVER, &lamps, 3, "b2");
    screen_await_text(DRIVER, "The rings solve it in 5 presses, the fewest.");
    play_the_rings(DRIVER, 8, 5);
}

TEST(five_lamps_of_four_states_to_be_made_the_same)
{
    open_editor(DRIVER);
    resize(DRIVER, "5×5", 5, 1);
    screen_click_text(DRIVER, "4");
    screen_click_text(DRIVER, "All the same");
    const Spot paint = screen_await_text(DRIVER, "Paint"), third_state = {paint.x + 130, paint.y};
    const Lamps lamps = screen_await_lamps(DRIVER, 5);
    screen_click_lamps(DRIVER, &lamps, 5, "a1 a1 b1 b1 c1 c1 c1 c1");
    driver_click(DRIVER, third_state, Button1);
    screen_click_lamps(DRIVER, &lamps, 5, "d1 e1");
    screen_await_text(DRIVER, "The rings solve it in");
    driver_expect_copy(DRIVER, "rules: Wazir 5x1 states 4\ngoal: same\n22033\n");

    screen_click_text(DRIVER, "2");
    screen_click_text(DRIVER, "7");
    driver_expect_copy(DRIVER, "rules: Wazir 5x1 states 7\ngoal: same\n22033\n");
}

TEST(wires_are_drawn_from_a_button_to_its_lamps)
{
    open_editor(DRIVER);
    Lamps lamps = resize(DRIVER, "5×5", 4, 1);
    screen_click_lamps(DRIVER, &lamps, 4, "a1 d1");
    screen_click_text(DRIVER, "Wires");
    screen_await_text(DRIVER, "to rewire its press.");
    lamps = screen_await_lamps(DRIVER, 4);
    screen_click_lamps(DRIVER, &lamps, 4, "a1");
    screen_await_text(DRIVER, "None yet,");
    screen_click_lamps(DRIVER, &lamps, 4, "d1 a1");
    screen_await_text(DRIVER, "It changes only a1 d1");
    screen_click_text(DRIVER, "Done with a1");
    screen_await(DRIVER, &lamps, SEE_MARKS, "o...");
    driver_expect_copy(DRIVER, "rules: Wazir 4x1\nwire a1: a1 d1\nx..x\n");
    play_the_rings(DRIVER, 4, 1);
}

TEST(a_goal_is_drawn_like_the_lights)
{
    const Lamps lamps = open_editor(DRIVER);
    const Spot wires = screen_await_text(DRIVER, "Wires");
    driver_click(DRIVER, (Spot){wires.x + 90, wires.y}, Button1); /* a caption says Goal too */
    screen_click_lamps(DRIVER, &lamps, 5, "a5 b5 a4");
    screen_await_text(DRIVER, "It can be reached in 1 press,");
    play_the_rings(DRIVER, 25, 1);
}

TEST(a_stroke_paints_and_survives_invert_and_a_new_size)
{
    const Lamps lamps = open_editor(DRIVER);
    driver_move(DRIVER, lamp_named(&lamps, 5, "a5"));
    driver_button(DRIVER, Button1, true);
    driver_move(DRIVER, lamp_named(&lamps, 5, "d5"));
    driver_move(DRIVER, lamp_named(&lamps, 5, "d3"));
    driver_button(DRIVER, Button1, false);
    screen_await(DRIVER, &lamps, SEE_LIGHTS, "xxxx....x....x...........");
    screen_click_text(DRIVER, "Invert");
    resize(DRIVER, "5×5", 1, 1);
    resize(DRIVER, "1×1", 6, 2);
    driver_expect_copy(DRIVER, "....x.\nxxx.x.\n");
    driver_type(DRIVER, "uuuu");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, ".........................");
}

TEST(a_three_state_board_is_won)
{
    char marks[MAX_SEEN + 1];
    driver_set_resources(DRIVER, "xlightoff.animation: off");
    driver_play(DRIVER, "--seed 1");
    screen_click_text(DRIVER, "Lights Out");
    screen_click_text(DRIVER, "More games");
    screen_click_text(DRIVER, "Lights Out 2000");
    driver_await_title(DRIVER, "Wazir 5x5 states 3, 0 moves");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "The shortest way");
    for (size_t marked; (marked = strspn(screen_read(DRIVER, &lamps, SEE_MARKS, marks), ".")) < 25;
         driver_settle(DRIVER))
        driver_click(DRIVER, lamps.centres[marked], Button1);
    screen_await_text(DRIVER, "Well done!");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, ".........................");
}

TEST(hover_on_the_cube_goes_over_the_edge)
{
    char frames[MAX_SEEN + 1];
    driver_play(DRIVER, "--game cube --goal on -geometry 900x900");
    const Lamps lamps = screen_await_lamps(DRIVER, 54);
    driver_move(DRIVER, lamps.centres[3]); /* d8, on the left of the top face */
    driver_settle(DRIVER);
    screen_read(DRIVER, &lamps, SEE_FRAMES, frames);
    assert_string_equal(frames, "x..xx.x..."
                                "x...........................................");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_3x3_to_turn_all_on),
        DRIVER_TEST(a_5x5_without_corners_and_centre),
        DRIVER_TEST(a_ring_of_eight),
        DRIVER_TEST(five_lamps_of_four_states_to_be_made_the_same),
        DRIVER_TEST(wires_are_drawn_from_a_button_to_its_lamps),
        DRIVER_TEST(a_goal_is_drawn_like_the_lights),
        DRIVER_TEST(a_stroke_paints_and_survives_invert_and_a_new_size),
        DRIVER_TEST(a_three_state_board_is_won),
        DRIVER_TEST(hover_on_the_cube_goes_over_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
