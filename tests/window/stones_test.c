/* Solomon's Stones, by mouse. */
#include "base/string.h"
#include "support/screen.h"

#include <string.h>

static int stones_left(Driver *driver)
{
    char title[128];
    int left = 0;
    driver_property(driver, driver->window, "_NET_WM_NAME", title, sizeof title);
    for (const char *c = title; *c; c++)
        left = is_digit(*c) ? left * 10 + *c - '0' : left;
    return left;
}

TEST(following_solve_beats_the_perfect_player)
{
    char marks[MAX_SEEN + 1];
    DRIVER->program = "./xlightoff";
    driver_set_resources(DRIVER, "xlightoff.animation: off");
    driver_play(DRIVER, "");
    screen_click_text(DRIVER, "level 1");
    screen_click_text(DRIVER, "Solomon’s Stones");
    screen_click_text(DRIVER, "The full game");
    screen_click_text(DRIVER, "Play");
    driver_await_title(DRIVER, "Solomon's Stones, 28 left");
    const Lamps stones = screen_await_lamps(DRIVER, 28);
    screen_click_text(DRIVER, "Solve");

    for (int left = 28; left > 0; left = stones_left(DRIVER)) {
        char label[16];
        int taken = 0;
        AWAIT(strchr(screen_read(DRIVER, &stones, SEE_MARKS, marks), 'o'));
        for (int i = 0; i < stones.count; i++) {
            if (marks[i] == 'o')
                driver_click(DRIVER, stones.centres[i], Button1);
            taken += marks[i] == 'o';
        }
        put_text(label, sizeof label, "Take %d", taken);
        screen_click_text(DRIVER, label);
        AWAIT(stones_left(DRIVER) < left - taken);
    }
    screen_await_text(DRIVER, "You win, with help.");
}

TEST(stones_out_of_line_dim_and_cannot_be_chosen)
{
    driver_play(DRIVER, "--stones --side 3");
    const Lamps stones = screen_await_lamps(DRIVER, 6);
    driver_click(DRIVER, stones.centres[1], Button1);
    screen_await(DRIVER, &stones, SEE_LIGHTS, "xxxx..");
    driver_click(DRIVER, stones.centres[5], Button1);
    driver_click(DRIVER, stones.centres[0], Button1);
    screen_await(DRIVER, &stones, SEE_LIGHTS, "xx.x..");
    driver_click(DRIVER, stones.centres[1], Button1);
    screen_click_text(DRIVER, "Take 1");
    screen_await_text(DRIVER, "The computer took");
    screen_click_text(DRIVER, "Undo");
    driver_await_title(DRIVER, "Solomon's Stones, 6 left");

    driver_click(DRIVER, stones.centres[1], Button1);
    screen_await(DRIVER, &stones, SEE_LIGHTS, "xxxx..");
    screen_click_text(DRIVER, "Hint");
    screen_await(DRIVER, &stones, SEE_LIGHTS, "xxxxxx");
    driver_quit(DRIVER);
}

TEST(the_computer_can_start_and_two_people_can_play)
{
    driver_play(DRIVER, "--stones --side 2");
    const Lamps stones = screen_await_lamps(DRIVER, 3);
    driver_type(DRIVER, "g");
    screen_click_text(DRIVER, "Solomon’s Stones");
    screen_click_text(DRIVER, "The computer");
    screen_click_text(DRIVER, "Play");
    driver_await_title(DRIVER, "Solomon's Stones, 1 left");
    screen_await_text(DRIVER, "Your move.");
    assert_false(screen_find_text(DRIVER, "One stone is left,", &(Spot){0, 0}));
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "Every move loses against best play.");
    screen_await_text(DRIVER, "One stone is left,");

    driver_type(DRIVER, "g");
    screen_click_text(DRIVER, "Solomon’s Stones");
    screen_click_text(DRIVER, "A friend");
    screen_click_text(DRIVER, "Play");
    screen_click_text(DRIVER, "Hint");
    screen_await_text(DRIVER, "Leave an odd number");
    screen_click_text(DRIVER, "Hint");
    for (int i = 0; i < 3; i++) {
        screen_await_text(DRIVER, i % 2 ? "Player 2:" : "Player 1:");
        driver_click(DRIVER, stones.centres[i], Button1);
        driver_type(DRIVER, "t");
    }
    screen_await_text(DRIVER, "Player 2 wins!");
}

TEST(a_position_can_be_edited_and_copied)
{
    driver_play(DRIVER, "--stones --side 3");
    const Lamps stones = screen_await_lamps(DRIVER, 6);
    driver_type(DRIVER, "e");
    screen_click_text(DRIVER, "Clear");
    driver_click(DRIVER, stones.centres[0], Button1);
    driver_click(DRIVER, stones.centres[4], Button1);
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "The 2 stones must go");
    driver_expect_copy(DRIVER, "O\n. .\n. O .\n");
}

TEST(a_beginner_gets_a_small_game_and_can_drag_along_a_line)
{
    driver_play(DRIVER, "");
    driver_type(DRIVER, "g");
    screen_click_text(DRIVER, "Solomon’s Stones");
    screen_await_text(DRIVER, "plays at random");
    screen_click_text(DRIVER, "Play");
    const Lamps stones = screen_await_lamps(DRIVER, 10);
    driver_move(DRIVER, stones.centres[6]);
    driver_button(DRIVER, Button1, true);
    driver_move(DRIVER, stones.centres[8]);
    driver_button(DRIVER, Button1, false);
    screen_await_text(DRIVER, "Take 3");
}

TEST(a_loss_is_explained_and_one_click_goes_back_there)
{
    driver_set_resources(DRIVER, "xlightoff.animation: off");
    driver_play(DRIVER, "--stones --side 2");
    const Lamps stones = screen_await_lamps(DRIVER, 3);
    driver_click(DRIVER, stones.centres[0], Button1);
    screen_click_text(DRIVER, "Take 1");
    driver_await_title(DRIVER, "Solomon's Stones, 1 left");
    driver_click(DRIVER, screen_await_lamps(DRIVER, 1).centres[0], Button1);
    screen_click_text(DRIVER, "Take 1");
    screen_await_text(DRIVER, "Your first move lost;");
    screen_click_text(DRIVER, "Go back there");
    driver_await_title(DRIVER, "Solomon's Stones, 3 left");
}

TEST(more_clicks_on_last_game_lead_further_back_and_change_nothing)
{
    driver_play(DRIVER, "--all-on");
    driver_type(DRIVER, "  n ");
    driver_await_title(DRIVER, "Wazir 5x5, 1 move");
    driver_quit(DRIVER);
    driver_play(DRIVER, "--stones --side 3");
    const Spot place = screen_await_text(DRIVER, "Last game");
    const Lamps stones = screen_await_lamps(DRIVER, 6);
    driver_click(DRIVER, stones.centres[0], Button1);
    for (int i = 0; i < 3; i++) {
        driver_click(DRIVER, place, Button1);
        driver_settle(DRIVER);
        driver_await_title(DRIVER, "Wazir 5x5, 1 move");
        screen_await_text(DRIVER, "Last game");
    }
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    screen_await(DRIVER, &lamps, SEE_LIGHTS, "xxxxxxx.xxx...xxx.xxxxxxx");
    screen_click_text(DRIVER, "Undo");
    driver_await_title(DRIVER, "Wazir 5x5, 0 moves");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(following_solve_beats_the_perfect_player),
        DRIVER_TEST(stones_out_of_line_dim_and_cannot_be_chosen),
        DRIVER_TEST(the_computer_can_start_and_two_people_can_play),
        DRIVER_TEST(a_position_can_be_edited_and_copied),
        DRIVER_TEST(a_beginner_gets_a_small_game_and_can_drag_along_a_line),
        DRIVER_TEST(a_loss_is_explained_and_one_click_goes_back_there),
        DRIVER_TEST(more_clicks_on_last_game_lead_further_back_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
