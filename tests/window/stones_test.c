/* Solomon's Stones, by mouse. */
#include "base/string.h"
#include "support/sight.h"

#include <string.h>

static int stones_left(Desk *desk)
{
    char title[128];
    int left = 0;
    desk_property(desk, desk->window, "_NET_WM_NAME", title, sizeof title);
    for (const char *c = title; *c; c++)
        left = is_digit(*c) ? left * 10 + *c - '0' : left;
    return left;
}

TEST(following_solve_beats_the_perfect_player)
{
    char marks[MAX_SEEN + 1];
    DESK->program = "./xlightoff";
    desk_set_resources(DESK, "xlightoff.animation: off");
    desk_play(DESK, "");
    sight_click_text(DESK, "Wazir");
    sight_click_text(DESK, "Solomon’s Stones");
    sight_click_text(DESK, "Play");
    desk_await_title(DESK, "Solomon's Stones, 28 left");
    const Lamps stones = sight_await_lamps(DESK, 28);
    desk_move(DESK, stones.centres[0]); /* or Play and Solve would make a double click */
    sight_click_text(DESK, "Solve");

    for (int left = 28; left > 0; left = stones_left(DESK)) {
        char label[16];
        int taken = 0;
        AWAIT(strchr(sight_read(DESK, &stones, SEE_MARKS, marks), 'o'));
        for (int i = 0; i < stones.count; i++) {
            if (marks[i] == 'o')
                desk_click(DESK, stones.centres[i], Button1);
            taken += marks[i] == 'o';
        }
        put_text(label, sizeof label, "Take %d", taken);
        sight_click_text(DESK, label);
        AWAIT(stones_left(DESK) < left - taken);
    }
    sight_await_text(DESK, "You win, with help.");
}

TEST(stones_out_of_line_dim_and_cannot_be_chosen)
{
    desk_play(DESK, "--stones --side 3");
    const Lamps stones = sight_await_lamps(DESK, 6);
    desk_click(DESK, stones.centres[1], Button1);
    sight_await(DESK, &stones, SEE_LIGHTS, "xxxx..");
    desk_click(DESK, stones.centres[5], Button1);
    desk_click(DESK, stones.centres[0], Button1);
    sight_await(DESK, &stones, SEE_LIGHTS, "xx.x..");
    desk_click(DESK, stones.centres[1], Button1);
    sight_click_text(DESK, "Take 1");
    sight_await_text(DESK, "The computer took");
    sight_click_text(DESK, "Undo");
    desk_await_title(DESK, "Solomon's Stones, 6 left");
    desk_quit(DESK);
}

TEST(the_computer_can_start_and_two_people_can_play)
{
    desk_play(DESK, "--stones --side 2");
    const Lamps stones = sight_await_lamps(DESK, 3);
    desk_type(DESK, "g");
    sight_click_text(DESK, "The computer");
    sight_click_text(DESK, "Play");
    desk_await_title(DESK, "Solomon's Stones, 1 left");
    sight_await_text(DESK, "A(1):");
    sight_click_text(DESK, "Solve");
    sight_await_text(DESK, "Every move loses against best play.");

    desk_type(DESK, "g");
    sight_click_text(DESK, "A friend");
    sight_click_text(DESK, "Play");
    sight_await_text(DESK, "R(1):");
    for (int i = 0; i < 3; i++) {
        sight_await_text(DESK, i % 2 ? "Player 2 to move." : "Player 1 to move.");
        desk_click(DESK, stones.centres[i], Button1);
        desk_type(DESK, "t");
    }
    sight_await_text(DESK, "Player 2 wins!");
}

TEST(a_position_can_be_edited_and_copied)
{
    desk_play(DESK, "--stones --side 3");
    const Lamps stones = sight_await_lamps(DESK, 6);
    desk_type(DESK, "e");
    sight_click_text(DESK, "Clear");
    desk_click(DESK, stones.centres[0], Button1);
    desk_click(DESK, stones.centres[4], Button1);
    sight_await_text(DESK, "A(2):");
    desk_expect_copy(DESK, "O\n. .\n. O .\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(following_solve_beats_the_perfect_player),
        DESK_TEST(stones_out_of_line_dim_and_cannot_be_chosen),
        DESK_TEST(the_computer_can_start_and_two_people_can_play),
        DESK_TEST(a_position_can_be_edited_and_copied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
