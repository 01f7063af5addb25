/* How Solve does it: the lesson, and the working of a shown solution, by mouse. */
#include "support/screen.h"

enum { FOOT_TOP = 570, SHORTEST_FRAME = 40, INTO_CARD = 20 };

static bool is_colour(const Canvas *picture, int x, int y, Role role)
{
    return picture->pixels[y * picture->width + x] == dark_theme.of[role];
}

/* A dark cross on a light disc. */
static bool is_plus(const Canvas *picture, int x, int y)
{
    for (int dx = -3; dx <= 3; dx += 3)
        for (int dy = -3; dy <= 3; dy += 3)
            if (!is_colour(picture, x + dx, y + dy, dx && dy ? ROLE_FOREGROUND : ROLE_BACKGROUND))
                return false;
    return true;
}

static bool is_frame(const Canvas *picture, int x, int y)
{
    for (int dx = 0; dx < SHORTEST_FRAME; dx++)
        if (!is_colour(picture, x + dx, y, ROLE_ACCENT))
            return false;
    return true;
}

/* The lowest, so that a card is found before its close-up. */
static bool find_lowest(Driver *driver, bool (*test)(const Canvas *, int, int), Spot *spot)
{
    driver_settle(driver);
    Canvas picture = screen_capture(driver);
    bool found = false;
    for (int y = FOOT_TOP; y > INTO_CARD && !found; y--)
        for (int x = INTO_CARD; x < picture.width - SHORTEST_FRAME && !found; x++)
            if ((found = test(&picture, x, y)))
                *spot = (Spot){x, y};
    canvas_free(&picture);
    return found;
}

/* Clicks a card with a +, or else a framed one, until there is neither or the words appear. */
static int click_cards_until(Driver *driver, const char *words)
{
    int clicks = 0;
    for (Spot spot;; clicks++) {
        assert_true(clicks < 100);
        if (find_lowest(driver, is_plus, &spot))
            driver_click(driver, (Spot){spot.x - INTO_CARD, spot.y + INTO_CARD}, Button1);
        else if (!screen_find_text(driver, words, &spot) && find_lowest(driver, is_frame, &spot))
            driver_click(driver, (Spot){spot.x + INTO_CARD, spot.y - INTO_CARD}, Button1);
        else
            break;
    }
    screen_await_text(driver, words);
    return clicks;
}

static void click_for(Driver *driver, const char *button, const char *words)
{
    screen_click_text(driver, button);
    screen_await_text(driver, words);
}

static void open_lessons(Driver *driver)
{
    driver_play(driver, "--all-on");
    screen_click_text(driver, "Lights Out");
    screen_click_text(driver, "Learn");
}

TEST(the_lesson_is_played_by_mouse_and_remembered)
{
    driver_set_resources(DRIVER, "xlightoff.animation: off");
    open_lessons(DRIVER);
    click_for(DRIVER, "How Solve does it", "Any board would be easy");
    click_for(DRIVER, "Step", "We want the boxed light");
    driver_click(DRIVER, (Spot){240, 520}, Button1);
    screen_await_text(DRIVER, "That card stays as it is.");
    click_for(DRIVER, "Matrix", "Add R1 to R2, R4.");
    click_for(DRIVER, "Matrix", "We want the boxed light");

    /* As in `explain --size 3`: 32 additions and 3 swaps. Then a card for each of three lights. */
    assert_int_equal(click_cards_until(DRIVER, "Each light now has a card"), 35);
    click_for(DRIVER, "Step", "Now for the board.");
    assert_int_equal(click_cards_until(DRIVER, "Solved, with no guessing!"), 3);

    click_for(DRIVER, "Next", "The real board has 25");
    click_for(DRIVER, "Play out", "except d1 and e1.");
    click_for(DRIVER, "Step", "They are quiet patterns, as you met in lesson 4!");
    click_for(DRIVER, "Play out", "a solution, of 11 presses.");
    click_for(DRIVER, "Play out", "So that is Solve:");
    click_for(DRIVER, "Done", "done");
    driver_quit(DRIVER);
    open_lessons(DRIVER);
    screen_await_text(DRIVER, "done");
}

TEST(one_click_leads_from_a_solution_or_a_proof_to_its_working)
{
    driver_set_resources(DRIVER, "xlightoff.animation: off");
    driver_play(DRIVER, "--all-on");
    Spot link;
    assert_false(screen_find_text(DRIVER, "How?", &link));
    screen_click_text(DRIVER, "Solve");
    click_for(DRIVER, "How?", "each of the 25 presses.");
    click_for(DRIVER, "Play out", "That is the answer, of 15 presses.");
    click_for(DRIVER, "Undo", "A quiet card changes no light,");
    click_for(DRIVER, "Restart", "each of the 25 presses.");
    click_for(DRIVER, "Back", "Press the 15 marked lights,");

    driver_type(DRIVER, "e");
    screen_await_text(DRIVER, "Your own puzzle");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    screen_click_lamps(DRIVER, &lamps, 5, "a5");
    screen_await_text(DRIVER, "No solution");
    click_for(DRIVER, "How?", "each of the 25 presses.");
    click_for(DRIVER, "Play out", "so there is no solution.");
    driver_quit(DRIVER);

    driver_play(DRIVER, "--all-on --size 7");
    screen_click_text(DRIVER, "Solve");
    click_for(DRIVER, "How?", "36 buttons.");
    click_for(DRIVER, "See the lesson", "Any board would be easy");
    driver_quit(DRIVER);
}

TEST(cards_fly_until_stopped)
{
    driver_play(DRIVER, "--all-on --size 3");
    screen_click_text(DRIVER, "Solve");
    screen_click_text(DRIVER, "How?");
    click_for(DRIVER, "Play out", "Each light in turn");
    click_for(DRIVER, "Stop", "Play out");
    driver_quit(DRIVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_lesson_is_played_by_mouse_and_remembered),
        DRIVER_TEST(one_click_leads_from_a_solution_or_a_proof_to_its_working),
        DRIVER_TEST(cards_fly_until_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
