/* The grid's editor and the named games, by mouse. shapes_test.c has the other shapes. */
#include "support/screen.h"

#include <string.h>

static Lamps open_editor(Driver *driver)
{
    driver_set_resources(driver, "xlightoff.animation: off");
    driver_play(driver, "");
    screen_click_text(driver, "level 1");
    screen_click_text(driver, "Your own puzzle");
    screen_click_text(driver, "A grid");
    driver_move(driver, (Spot){0, 0});
    screen_await_text(driver, "The solution shows as you draw.");
    return screen_await_lamps(driver, 25);
}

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

static void choose_more(Driver *driver, const char *choice)
{
    screen_click_text(driver, "More");
    screen_click_text(driver, choice);
    driver_move(driver, (Spot){0, 0});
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

static void expect_same_places(Driver *driver, const Lamps *lamps)
{
    driver_move(driver, (Spot){0, 0});
    driver_settle(driver);
    const Lamps now = screen_await_lamps(driver, lamps->count);
    assert_memory_equal(now.centres, lamps->centres, sizeof now.centres);
}

TEST(a_5x5_without_corners_and_centre)
{
    const Lamps lamps = open_editor(DRIVER);
    screen_click_text(DRIVER, "Gaps");
    screen_click_lamps(DRIVER, &lamps, 5, "a5 e5 c3 a1 e1");
    screen_click_text(DRIVER, "Gaps");
    screen_click_lamps(DRIVER, &lamps, 5, "b5 c5 b4");
    screen_await_text(DRIVER, "Press b5: the fewest.");
    screen_await(DRIVER, &lamps, SEE_MARKS, ".o.......................");
    driver_expect_copy(DRIVER, "rules: Wazir 5x5\nholes: a5 e5 c3 a1 e1\n"
                               ".xx..\n.x...\n.....\n.....\n.....\n");
    play_the_rings(DRIVER, 20, 1);
}

/* Whether the words stand out in the accent's colour, which has far more green than red. */
static bool is_green(Driver *driver, const char *text)
{
    const Spot middle = screen_await_text(driver, text);
    Canvas picture = screen_capture(driver);
    bool green = false;
    for (int x = middle.x - 30; x < middle.x + 30; x++) {
        const Colour pixel = picture.pixels[middle.y * picture.width + x];
        green |= (pixel >> 8 & 0xFF) > (pixel >> 16) + 60;
    }
    canvas_free(&picture);
    return green;
}

TEST(only_an_answer_is_green)
{
    const Lamps lamps = open_editor(DRIVER);
    screen_click_lamps(DRIVER, &lamps, 5, "a5");
    assert_false(is_green(DRIVER, "No solution"));
    screen_click_lamps(DRIVER, &lamps, 5, "b5 a4");
    assert_true(is_green(DRIVER, "Press a5: the fewest."));
}

TEST(the_board_stays_put_whatever_the_tool)
{
    const Lamps lamps = open_editor(DRIVER);
    screen_click_text(DRIVER, "Gaps");
    screen_await_text(DRIVER, "that have no light.");
    expect_same_places(DRIVER, &lamps);
    choose_more(DRIVER, "Draw the goal");
    screen_await_text(DRIVER, "as they must end up.");
    expect_same_places(DRIVER, &lamps);
    screen_click_text(DRIVER, "+");
    screen_await_text(DRIVER, "All at 1");
    expect_same_places(DRIVER, &lamps);
}

/* On a row of four. The page has it twice: for the buttons above, and for their lamps below. */
static Lamps open_wiring(Driver *driver)
{
    choose_more(driver, "Rewire a press");
    screen_await_text(driver, "Click the lights that a1 changes");
    return screen_await_lamps(driver, 8);
}

TEST(a_click_on_the_next_button_leaves_the_last_as_it_was_wired)
{
    open_editor(DRIVER);
    Lamps lamps = resize(DRIVER, "5×5", 4, 1);
    screen_click_lamps(DRIVER, &lamps, 4, "a1 d1");
    lamps = open_wiring(DRIVER);
    screen_click_lamps(DRIVER, &lamps, 4, "b1 d1");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, "....x..x");
    screen_click_lamps(DRIVER, &lamps, 4, "b2");
    screen_await_text(DRIVER, "Click the lights that b1 changes");
    screen_click_text(DRIVER, "No lights");
    screen_click_lamps(DRIVER, &lamps, 4, "c1 c2 a1");
    screen_click_text(DRIVER, "As usual");
    screen_click_text(DRIVER, "Done");
    screen_await_text(DRIVER, "Press a1: the fewest.");
    driver_expect_copy(DRIVER, "rules: Wazir 4x1\nwire a1: a1 d1\nwire b1: c1\nx..x\n");
    play_the_rings(DRIVER, 4, 1);
}

TEST(a_gap_that_is_filled_has_its_wires_and_clear_leaves_nothing)
{
    open_editor(DRIVER);
    const Lamps lamps = resize(DRIVER, "5×5", 4, 1), wiring = open_wiring(DRIVER);
    screen_click_lamps(DRIVER, &wiring, 4, "d1");
    screen_click_text(DRIVER, "Done");
    screen_click_text(DRIVER, "Gaps");
    screen_click_lamps(DRIVER, &lamps, 4, "d1 a1 c1 a1");
    driver_quit(DRIVER);
    driver_play(DRIVER, "");
    screen_click_text(DRIVER, "Gaps");
    screen_click_lamps(DRIVER, &lamps, 4, "d1");
    driver_expect_copy(DRIVER, "rules: Wazir 4x1\nholes: c1\nwire a1: a1 b1 d1\n....\n");
    screen_click_text(DRIVER, "Gaps");
    screen_click_lamps(DRIVER, &lamps, 4, "b1");
    screen_click_text(DRIVER, "Clear");
    driver_expect_copy(DRIVER, "rules: Wazir 4x1\n....\n");
}

TEST(neither_play_nor_another_visit_loses_the_drawing)
{
    static const char DRAWN[] = "xx...\nx....\n.....\n.....\n.....\n";
    const Lamps lamps = open_editor(DRIVER);
    screen_click_lamps(DRIVER, &lamps, 5, "a5 b5 a4");
    play_the_rings(DRIVER, 25, 1);
    screen_click_text(DRIVER, "Edit");
    driver_expect_copy(DRIVER, DRAWN);

    screen_click_text(DRIVER, "Your own puzzle");
    screen_click_text(DRIVER, "Stuck in another game?");
    screen_click_text(DRIVER, "A hexagon");
    driver_await_title(DRIVER, "hexagon 3, 0 moves");
    driver_quit(DRIVER);
    driver_play(DRIVER, "--all-on");
    driver_type(DRIVER, "ee"); /* a look at another board in the editor draws nothing */
    screen_click_text(DRIVER, "Lights Out");
    screen_click_text(DRIVER, "Your own puzzle");
    screen_click_text(DRIVER, "Your last puzzle");
    screen_await_text(DRIVER, "Press a5: the fewest.");
    driver_expect_copy(DRIVER, DRAWN);
}

TEST(the_plain_cross_is_no_wazir_and_other_pieces_are_at_hand)
{
    Spot unused;
    open_editor(DRIVER);
    assert_false(screen_find_text(DRIVER, "Wazir", &unused));
    choose_more(DRIVER, "What a press reaches");
    screen_await_text(DRIVER, "Cross");
    assert_false(screen_find_text(DRIVER, "Wazir", &unused));
    screen_click_text(DRIVER, "Knight");
    choose_more(DRIVER, "Wrap round");
    choose_more(DRIVER, "Only the others");
    driver_await_title(DRIVER, "Knight 5x5 torus no-self, 0 moves");
}

TEST(a_goal_is_drawn_like_the_lights)
{
    const Lamps lamps = open_editor(DRIVER);
    choose_more(DRIVER, "Draw the goal");
    screen_click_lamps(DRIVER, &lamps, 5, "a5 b5 a4");
    screen_await_text(DRIVER, "Press a5: the fewest.");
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
    driver_play(DRIVER, "--game cube --goal on");
    const Lamps lamps = screen_await_lamps(DRIVER, 54);
    assert_true(lamps.size >= 40);
    driver_move(DRIVER, lamps.centres[3]); /* d8, on the left of the top face */
    driver_settle(DRIVER);
    screen_read(DRIVER, &lamps, SEE_FRAMES, frames);
    assert_string_equal(frames, "x..xx.x..."
                                "x...........................................");
}

TEST(a_wide_window_has_the_controls_beside_a_large_board)
{
    static const char *const starts[] = {"--all-on -geometry 1000x640",
                                         "--all-on -geometry 1000x500"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        driver_play(DRIVER, starts[i]);
        driver_type(DRIVER, "e");
        const Spot goal = screen_await_text(DRIVER, "All the same");
        const Lamps lamps = screen_await_lamps(DRIVER, 25);
        assert_true(lamps.size >= 78 && goal.x > lamps.centres[24].x + lamps.size);
        driver_quit(DRIVER);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_5x5_without_corners_and_centre),
        DRIVER_TEST(only_an_answer_is_green),
        DRIVER_TEST(the_board_stays_put_whatever_the_tool),
        DRIVER_TEST(a_click_on_the_next_button_leaves_the_last_as_it_was_wired),
        DRIVER_TEST(a_gap_that_is_filled_has_its_wires_and_clear_leaves_nothing),
        DRIVER_TEST(neither_play_nor_another_visit_loses_the_drawing),
        DRIVER_TEST(the_plain_cross_is_no_wazir_and_other_pieces_are_at_hand),
        DRIVER_TEST(a_goal_is_drawn_like_the_lights),
        DRIVER_TEST(a_stroke_paints_and_survives_invert_and_a_new_size),
        DRIVER_TEST(a_three_state_board_is_won),
        DRIVER_TEST(hover_on_the_cube_goes_over_the_edge),
        DRIVER_TEST(a_wide_window_has_the_controls_beside_a_large_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
