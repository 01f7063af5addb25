/* Puzzles of one's own, from the main page to the answer and on to a win. Each takes at most eight
 * clicks, beyond one for each lamp or wire that is set. */
#include "base/string.h"
#include "support/screen.h"

#include <X11/extensions/XTest.h>

enum { SPARE_CLICKS = 8 };

static void open_shape(Driver *driver, const char *shape)
{
    driver_set_resources(driver, "xlightoff.animation: off");
    driver_play(driver, "");
    screen_click_text(driver, "level 1");
    screen_click_text(driver, "Your own puzzle");
    screen_await_text(driver, "What does it look like?");
    screen_click_text(driver, shape);
    driver_move(driver, (Spot){0, 0});
    screen_await_text(driver, "The solution shows as you draw.");
}

/* A stepper's − is under its caption, and its + is to the right. */
static void step(Driver *driver, const char *caption, int change)
{
    const Spot above = screen_await_text(driver, caption);
    for (int i = 0; i < MAX(change, -change); i++)
        driver_click(driver, (Spot){above.x + (change > 0 ? 92 : 0), above.y + 28}, Button1);
    driver_settle(driver);
}

static void expect_answer(Driver *driver, const char *answer, int things_set)
{
    screen_await_text(driver, answer);
    print_message("%d clicks beyond the %d that set something\n", driver->clicks - things_set,
                  things_set);
    assert_true(driver->clicks <= things_set + SPARE_CLICKS);
    screen_click_text(driver, "Play");
    driver_move(driver, (Spot){0, 0});
    screen_await_text(driver, "Restart");
}

/* By their numbers in reading order, from 1. A 0 ends them. */
static void click_lamps(Driver *driver, const Lamps *lamps, const int *numbers)
{
    for (; *numbers; numbers++)
        driver_click(driver, lamps->centres[*numbers - 1], Button1);
}

/* Clicks one of the keys that the pointer brings out: three in two rows, or six in two or three. */
static void click_key(Driver *driver, Spot middle, int right, int down)
{
    driver_click(driver, (Spot){middle.x + right, middle.y + down}, Button1);
}

/* The middle of a table's row. Only a lever's name is a capital that stands alone. */
static Spot lever(Driver *driver, const char *name)
{
    return screen_await_text(driver, name);
}

TEST(four_levers_and_six_torches)
{
    static const char *const names[] = {"A", "B", "C", "D"};
    static const int wires[][3] = {{1, 2, 5}, {2, 3, 4}, {1, 4, 6}, {3, 5, 6}};
    open_shape(DRIVER, "Levers");
    step(DRIVER, "Lamps", 2);
    const Lamps lamps = screen_await_lamps(DRIVER, 6);
    click_lamps(DRIVER, &lamps, (int[]){1, 2, 3, 6, 0});
    screen_await_text(DRIVER, "No solution"); /* for a torch is no button */
    for (size_t row = 0; row < COUNT_OF(names); row++) {
        const int y = lever(DRIVER, names[row]).y;
        for (size_t i = 0; i < COUNT_OF(wires[row]); i++)
            driver_click(DRIVER, (Spot){lamps.centres[wires[row][i] - 1].x, y}, Button1);
    }
    expect_answer(DRIVER, "Pull B and C: the fewest.", 4 + 12);
    driver_expect_copy(DRIVER, "rules: list\nlamps: 6\nbutton A: 1 2 5\nbutton B: 2 3 4\n"
                               "button C: 1 4 6\nbutton D: 3 5 6\nstart: 1 1 1 0 0 1\n");

    const Lamps torches = screen_await_lamps(DRIVER, 6);
    click_lamps(DRIVER, &torches, (int[]){1, 0});
    driver_move(DRIVER, lever(DRIVER, "B"));
    screen_await(DRIVER, &torches, SEE_FRAMES, ".xxx..");
    screen_click_text(DRIVER, "B");
    screen_click_text(DRIVER, "C");
    driver_await_title(DRIVER, "list, 2 moves, solved");
}

TEST(a_ring_of_five_with_three_states_to_be_made_the_same)
{
    open_shape(DRIVER, "A ring");
    step(DRIVER, "Lamps", -1);
    step(DRIVER, "States", 1);
    screen_click_text(DRIVER, "All the same");
    Lamps lamps = screen_await_lamps(DRIVER, 5); /* in reading order: 1, 5, 2, 4, 3 */
    click_key(DRIVER, lamps.centres[2], 0, 20);
    click_key(DRIVER, lamps.centres[4], 20, -20);
    click_key(DRIVER, lamps.centres[3], 20, -20);
    expect_answer(DRIVER, "Press 1 twice and 3 once: the fewest. All end at 2.", 3);

    lamps = screen_await_lamps(DRIVER, 5);
    click_lamps(DRIVER, &lamps, (int[]){1, 1, 5, 0});
    driver_await_title(DRIVER, "ring 5 states 3, 3 moves, solved");
}

TEST(a_hexagon_of_19)
{
    open_shape(DRIVER, "A hexagon");
    Lamps lamps = screen_await_lamps(DRIVER, 19);
    click_lamps(DRIVER, &lamps, (int[]){1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 16, 17, 18, 0});
    expect_answer(DRIVER, "Press 5, 12 and 17: the fewest.", 15);

    lamps = screen_await_lamps(DRIVER, 19);
    screen_click_text(DRIVER, "Hint");
    screen_await_text(DRIVER, "Press 5, the marked light.");
    click_lamps(DRIVER, &lamps, (int[]){5, 12, 1, 0});
    screen_click_text(DRIVER, "Undo");
    driver_quit(DRIVER);
    driver_play(DRIVER, "");
    click_lamps(DRIVER, &lamps, (int[]){17, 0});
    driver_await_title(DRIVER, "hexagon 3, 3 moves, solved");
}

TEST(three_dials_of_six_positions_with_steps)
{
    enum {
        KEY = 22
    }; /* pixels. A dial's keys are 0 1 2 over 3 4 5; a step's, −2 −1 0 over 1 2 3. */
    open_shape(DRIVER, "Dials");
    step(DRIVER, "States", 2);
    screen_click_text(DRIVER, "More");
    screen_click_text(DRIVER, "Both ways");
    driver_move(DRIVER, (Spot){0, 0});
    screen_await_text(DRIVER, "Now");
    const Lamps dials = screen_await_lamps(DRIVER, 3);
    const int a = lever(DRIVER, "A").y, b = lever(DRIVER, "B").y, c = lever(DRIVER, "C").y;
    click_key(DRIVER, dials.centres[0], -KEY, KEY / 2);
    click_key(DRIVER, dials.centres[1], 0, -KEY / 2);
    click_key(DRIVER, dials.centres[2], KEY, -KEY / 2);
    click_key(DRIVER, (Spot){dials.centres[0].x, a}, -KEY, KEY / 2);
    click_key(DRIVER, (Spot){dials.centres[1].x, a}, 0, KEY / 2);
    click_key(DRIVER, (Spot){dials.centres[1].x, b}, 0, -KEY / 2);
    click_key(DRIVER, (Spot){dials.centres[2].x, b}, KEY, KEY / 2);
    click_key(DRIVER, (Spot){dials.centres[2].x, c}, -KEY, KEY / 2);
    expect_answer(DRIVER, "Pull A three times, B once and C once: the fewest.", 3 + 5);
    driver_expect_copy(DRIVER, "rules: list states 6 both-ways\nlamps: 3\nbutton A: 1 2*2\n"
                               "button B: 2*-1 3*3\nbutton C: 3\nstart: 3 1 2\n");

    const Spot first = lever(DRIVER, "A"), back = {first.x - 78, first.y};
    for (int i = 0; i < 3; i++) /* half a turn is as short either way */
        driver_click(DRIVER, back, Button1);
    screen_click_text(DRIVER, "B");
    screen_click_text(DRIVER, "C");
    driver_await_title(DRIVER, "list states 6 both-ways, 5 moves, solved");
}

TEST(a_3x3_to_turn_all_on)
{
    open_shape(DRIVER, "A grid");
    screen_click_text(DRIVER, "5×5");
    screen_await_text(DRIVER, "wide");
    driver_click(DRIVER, screen_await_lamps(DRIVER, 100).centres[22], Button1);
    screen_click_text(DRIVER, "All on");
    expect_answer(DRIVER, "Press a3, c3, b2, a1 and c1: the fewest.", 0);

    const Lamps lamps = screen_await_lamps(DRIVER, 9);
    screen_click_lamps(DRIVER, &lamps, 3, "a3 c3 b2 a1 c1");
    driver_await_title(DRIVER, "Wazir 3x3 Quinto, 5 moves, solved");
}

TEST(a_stroke_across_a_shape_paints_only_what_it_passes)
{
    open_shape(DRIVER, "A triangle");
    const Lamps lamps = screen_await_lamps(DRIVER, 10);
    driver_move(DRIVER, lamps.centres[0]);
    driver_button(DRIVER, Button1, true);
    driver_move(DRIVER, lamps.centres[6]);
    driver_button(DRIVER, Button1, false);
    driver_expect_copy(DRIVER, "rules: triangle 4\n   x\n  x .\n x . .\nx . . .\n");
}

TEST(a_row_becomes_a_table)
{
    open_shape(DRIVER, "A row");
    step(DRIVER, "Lamps", -2);
    screen_click_text(DRIVER, "More");
    screen_click_text(DRIVER, "Make it a table");
    driver_expect_copy(DRIVER, "rules: list\nlamps: 3\nbutton 1: 1 2\nbutton 2: 1 2 3\n"
                               "button 3: 2 3\nstart: 0 0 0\n");
}

TEST(shift_presses_backwards_where_the_rules_allow_it)
{
    driver_play(DRIVER, "");
    driver_offer(DRIVER, "CLIPBOARD", "printf 'rules: Wazir 3x1 states 5 both-ways\\n222\\n'");
    driver_key(DRIVER, XK_Control_L, XK_v);
    driver_await_title(DRIVER, "Wazir 3x1 states 5 both-ways, 0 moves");
    driver_type(DRIVER, "h");
    screen_await_text(DRIVER, "Press b1 backwards, with Shift.");
    driver_type(DRIVER, "U");
    driver_key(DRIVER, XK_Shift_L, XK_space);
    driver_expect_copy(DRIVER, "rules: Wazir 3x1 states 5 both-ways\n111\n");
    const Lamps lamps = screen_await_lamps(DRIVER, 3);
    const KeyCode shift = XKeysymToKeycode(DRIVER->display, XK_Shift_L);
    XTestFakeKeyEvent(DRIVER->display, shift, True, CurrentTime);
    driver_click(DRIVER, lamps.centres[0], Button1);
    XTestFakeKeyEvent(DRIVER->display, shift, False, CurrentTime);
    driver_expect_copy(DRIVER, "rules: Wazir 3x1 states 5 both-ways\n001\n");
    driver_type(DRIVER, "s");
    screen_await_text(DRIVER, "2 in all.");
    driver_type(DRIVER, "p");
    driver_await_title(DRIVER, "Wazir 3x1 states 5 both-ways, 4 moves, solved");
}

/* Pastes the text, and expects the same from Copy. */
static void paste_and_copy(Driver *driver, const char *title, const char *text)
{
    char command[512];
    put_text(command, sizeof command, "printf '%s'", text);
    driver_offer(driver, "CLIPBOARD", command);
    driver_key(driver, XK_Control_L, XK_v);
    driver_await_title(driver, title);
    driver_expect_copy(driver, text);
}

TEST(lists_shapes_and_graphs_are_pasted_copied_and_played_by_keyboard)
{
    driver_set_resources(DRIVER, "xlightoff.animation: off");
    driver_play(DRIVER, "");
    paste_and_copy(DRIVER, "hexagon 2, 0 moves", "rules: hexagon 2\n x x\nx x x\n x x\n");
    driver_type(DRIVER, "U ");
    driver_await_title(DRIVER, "hexagon 2, 1 move, solved");

    paste_and_copy(
        DRIVER, "list states 8, 0 moves",
        "rules: list states 8\nlamps: sun moon\nbutton left: sun*-1 moon*2\nstart: 2 4\n");
    driver_type(DRIVER, "s");
    screen_await_text(DRIVER, "Pull left twice.");
    driver_type(DRIVER, "  ");
    driver_await_title(DRIVER, "list states 8, 2 moves, solved");

    paste_and_copy(DRIVER, "graph, 0 moves",
                   "rules: graph\nlamps: hall study attic\nedge hall: study attic\nstart: 1 1 1\n");
    screen_await_text(DRIVER, "attic");
    const Lamps rooms = screen_await_lamps(DRIVER, 3);
    driver_type(DRIVER, "s");
    screen_await_text(DRIVER, "Press hall.");
    driver_click(DRIVER, rooms.centres[1], Button1);
    driver_await_title(DRIVER, "graph, 1 move, solved");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(four_levers_and_six_torches),
        DRIVER_TEST(a_ring_of_five_with_three_states_to_be_made_the_same),
        DRIVER_TEST(a_hexagon_of_19),
        DRIVER_TEST(three_dials_of_six_positions_with_steps),
        DRIVER_TEST(a_3x3_to_turn_all_on),
        DRIVER_TEST(a_stroke_across_a_shape_paints_only_what_it_passes),
        DRIVER_TEST(a_row_becomes_a_table),
        DRIVER_TEST(shift_presses_backwards_where_the_rules_allow_it),
        DRIVER_TEST(lists_shapes_and_graphs_are_pasted_copied_and_played_by_keyboard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
