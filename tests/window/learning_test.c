/* The first minute, the lessons, hints, levels and today's board, by mouse. */
#include "base/string.h"
#include "play/teach/lessons.h"
#include "support/screen.h"

#include <stdlib.h>
#include <string.h>

#define NONE "........................."

static Lamps start(Driver *driver, const char *arguments)
{
    driver_set_resources(driver, "xlightoff.animation: off");
    driver_play(driver, arguments);
    return screen_await_lamps(driver, 25);
}

static int middle_of_cross(Driver *driver, const Lamps *lamps)
{
    char lights[MAX_SEEN + 1];
    driver_settle(driver);
    screen_read(driver, lamps, SEE_LIGHTS, lights);
    int best = 0, most = 0;
    for (int i = 0; i < 25; i++) {
        const int lit = (i % 5 > 0 && lights[i - 1] == 'x') + (i % 5 < 4 && lights[i + 1] == 'x') +
                        (i >= 5 && lights[i - 5] == 'x') + (i < 20 && lights[i + 5] == 'x');
        if (lights[i] == 'x' && lit > most) {
            best = i;
            most = lit;
        }
    }
    return best;
}

TEST(the_first_start_takes_one_press_and_enter_leads_on)
{
    const Lamps lamps = start(DRIVER, "");
    screen_await_text(DRIVER, "Turn all lights off:");
    screen_await_text(DRIVER, "Par is the fewest");
    driver_click(DRIVER, lamps.centres[middle_of_cross(DRIVER, &lamps)], Button1);
    screen_await_text(DRIVER, "Well done! That is your first win.");
    driver_type(DRIVER, "\n");
    screen_await_text(DRIVER, "level 2");
}

TEST(levels_record_par_and_help)
{
    const Lamps lamps = start(DRIVER, "");
    screen_click_text(DRIVER, "Hint");
    screen_click_rings(DRIVER, &lamps, 1);
    screen_click_text(DRIVER, "level 1");
    screen_click_text(DRIVER, "Levels");
    screen_click_text(DRIVER, "1 of 25");
    screen_await_text(DRIVER, "Play level 2");
    screen_click_text(DRIVER, "1 ?");
    driver_click(DRIVER, lamps.centres[middle_of_cross(DRIVER, &lamps)], Button1);
    screen_await_text(DRIVER, "Solved at par!");
    driver_type(DRIVER, "l");
    screen_await_text(DRIVER, "1 of 25 done, 1 at par");
    driver_type(DRIVER, "\n");
    screen_await_text(DRIVER, "level 2");
    screen_await_text(DRIVER, "Solve");
}

/* Returns how many there were. */
static int click_marks(Driver *driver, const Lamps *lamps, const char *kinds)
{
    char marks[MAX_SEEN + 1];
    int count = 0;
    driver_settle(driver);
    screen_read(driver, lamps, SEE_MARKS, marks);
    for (int i = 0; i < lamps->count; i++) {
        if (!strchr(kinds, marks[i]))
            continue;
        driver_click(driver, lamps->centres[i], Button1);
        count++;
    }
    return count;
}

/* As the lessons teach it, from the lamps alone. */
static void chase(Driver *driver, const Lamps *lamps)
{
    driver_move(driver, (Spot){0, 0}); /* or the first click might be half of a double one */
    for (int row = 0; row < 4; row++) {
        char lights[MAX_SEEN + 1];
        driver_settle(driver);
        screen_read(driver, lamps, SEE_LIGHTS, lights);
        for (int i = 5 * row; i < 5 * row + 5; i++)
            if (lights[i] == 'x')
                driver_click(driver, lamps->centres[i + 5], Button1);
    }
}

static void clear_unaided(Driver *driver, const Lamps *lamps)
{
    static const char *const table[][2] = {
        {"x...x", "d5 e5"}, {".x.x.", "b5 e5"}, {"xx.xx", "c5"}, {"..xxx", "d5"},
        {"x.xx.", "e5"},    {".xx.x", "a5"},    {"xxx..", "b5"},
    };
    char lights[MAX_SEEN + 1];
    chase(driver, lamps);
    driver_settle(driver);
    screen_read(driver, lamps, SEE_LIGHTS, lights);
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (strcmp(lights + 20, table[i][0]) == 0)
            screen_click_lamps(driver, lamps, 5, table[i][1]);
    chase(driver, lamps);
    screen_await(driver, lamps, SEE_LIGHTS, NONE);
}

/* Expects the words that end an exercise, and those that begin the next. */
static Lamps go_on(Driver *driver, const char *conclusion, const char *beginning)
{
    screen_await_text(driver, conclusion);
    screen_click_text(driver, "Next");
    screen_await_text(driver, beginning);
    return screen_await_lamps(driver, 25);
}

static void follow_rings(Driver *driver, const Lamps *lamps)
{
    while (click_marks(driver, lamps, "o") > 0)
        continue;
}

TEST(the_first_five_lessons_are_played_and_then_any_board_unaided)
{
    DRIVER->program = "./xlightoff";
    start(DRIVER, "");
    screen_click_text(DRIVER, "level 1");
    screen_click_text(DRIVER, "Learn");
    screen_click_text(DRIVER, lessons[0].title);
    screen_await_text(DRIVER, "A press flips");
    Lamps lamps = screen_await_lamps(DRIVER, 25);
    screen_click_lamps(DRIVER, &lamps, 5, "e1");
    screen_await_text(DRIVER, "no harm is done.");
    screen_click_text(DRIVER, "Undo");
    follow_rings(DRIVER, &lamps);
    lamps = go_on(DRIVER, "Well done!", "These three presses");
    follow_rings(DRIVER, &lamps);

    lamps = go_on(DRIVER, "Any order works:", "To turn a light off");
    follow_rings(DRIVER, &lamps);
    lamps = go_on(DRIVER, "Cleared,", "Your turn,");
    screen_await(DRIVER, &lamps, SEE_MARKS, NONE);
    chase(DRIVER, &lamps);

    lamps = go_on(DRIVER, "Well chased!", "Top presses");
    follow_rings(DRIVER, &lamps);
    lamps = go_on(DRIVER, "That is the whole method:", "Now a whole board,");
    clear_unaided(DRIVER, &lamps);

    lamps = go_on(DRIVER, "You can now clear", "Remember how");
    follow_rings(DRIVER, &lamps);
    lamps = go_on(DRIVER, "Nothing at all!", "Chase this board down,");
    chase(DRIVER, &lamps);
    lamps = go_on(DRIVER, "Cleared.", "The rings are your chase,");
    click_marks(DRIVER, &lamps, "od");

    lamps = go_on(DRIVER, "That is par!", "Now for some practice.");
    screen_click_lamps(DRIVER, &lamps, 5, "c3 c3");
    screen_click_text(DRIVER, "Hint");
    screen_await(DRIVER, &lamps, SEE_MARKS, "oo.oo.o...........o......"); /* and no diamond */
    click_marks(DRIVER, &lamps, "o");
    lamps = go_on(DRIVER, "You found the shortest way, but 2", "The rings are a chase,");
    screen_click_lamps(DRIVER, &lamps, 5, "b5 c5 d5 c3 a2 c1");
    go_on(DRIVER, "That is par,", "Now plan it yourself.");
    screen_click_text(DRIVER, "Skip");
    screen_await_text(DRIVER, "One light is left,");
    lamps = screen_await_lamps(DRIVER, 25);
    screen_click_lamps(DRIVER, &lamps, 5, "a5 c3 d2");
    screen_await_text(DRIVER, "Every press changes");
    chase(DRIVER, &lamps);
    screen_await_text(DRIVER, "An odd count");
    screen_click_text(DRIVER, "Next");
    screen_await_text(DRIVER, lessons[CARD_LESSON].title);
    screen_click_text(DRIVER, "Back");
    lamps = screen_await_lamps(DRIVER, 25);
    clear_unaided(DRIVER, &lamps);
    screen_click_text(DRIVER, "Lights Out");
    screen_await_text(DRIVER, "5 of 6");
}

TEST(a_hint_gives_its_reason)
{
    assert_int_equal(process_run("echo ...../...../...../...../x...x >%s/board", DRIVER->folder),
                     0);
    const Lamps lamps = start(DRIVER, "\"$HOME/board\"");
    screen_click_text(DRIVER, "Hint");
    screen_await_text(DRIVER, "This bottom row calls for");
    screen_click_lamps(DRIVER, &lamps, 5, "d5");
    screen_await_text(DRIVER, "That leaves e5;");
    screen_click_rings(DRIVER, &lamps, 1);
    screen_await_text(DRIVER, "Press under each lit light of row 5.");
    screen_click_text(DRIVER, "Shortest");
    screen_await_text(DRIVER, "the shortest way.");
    screen_click_rings(DRIVER, &lamps, 1);
    driver_await_title(DRIVER, "Wazir 5x5, 3 moves");
}

/* Days before today, as `date` spells them. */
static const char *date_text(Driver *driver, int days_ago, const char *format, char text[64])
{
    assert_int_equal(process_run("LC_ALL=C date -d '%d days ago' '+%s' | tr -d '\\n' >%s/date",
                                 days_ago, format, driver->folder),
                     0);
    return file_text(text, 64, "%s/date", driver->folder);
}

static void expect_shared(Driver *driver, int days_ago, const char *ending)
{
    char title[64] = "", date[64], expected[160];
    static const int pars[] = {5, 6, 7, 9, 10, 12, 14};
    const int par = pars[date_text(driver, days_ago, "%u", date)[0] - '1'];
    driver_settle(driver);
    driver_property(driver, driver->window, "WM_NAME", title, sizeof title - 1);
    put_text(expected, sizeof expected, "XLightOff %s: %ld moves, par %d, %s",
             date_text(driver, days_ago, "%F", date), strtol(strchr(title, ',') + 1, NULL, 10), par,
             ending);
    driver_expect_copy(driver, expected);
}

TEST(todays_board_has_a_date_a_streak_and_a_line_to_share)
{
    char date[64];
    start(DRIVER, "");
    screen_click_text(DRIVER, "level 1");
    screen_click_text(DRIVER, "Today’s board");
    screen_await_text(DRIVER, date_text(DRIVER, 0, "%-d %B %Y", date));
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    clear_unaided(DRIVER, &lamps);
    screen_click_text(DRIVER, "Copy");
    screen_await_text(DRIVER, "Copied your result,");
    expect_shared(DRIVER, 0, "no help");

    driver_type(DRIVER, "ng");
    screen_await_text(DRIVER, "1 day in a row");
    screen_click_text(DRIVER, "Today’s board");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, NONE);
    screen_click_text(DRIVER, "Restart");
    screen_await_text(DRIVER, "your best:");

    screen_click_text(DRIVER, "Week");
    screen_click_text(DRIVER, date_text(DRIVER, 2, "%A", date));
    screen_await_text(DRIVER, "A past board,");
    driver_type(DRIVER, "h");
    screen_await_text(DRIVER, "Shortest");
    driver_type(DRIVER, "E"); /* while a hint is sought, the picture waits for it */
    clear_unaided(DRIVER, &lamps);
    expect_shared(DRIVER, 2, "with help, played late");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_first_start_takes_one_press_and_enter_leads_on),
        DRIVER_TEST(levels_record_par_and_help),
        DRIVER_TEST(the_first_five_lessons_are_played_and_then_any_board_unaided),
        DRIVER_TEST(a_hint_gives_its_reason),
        DRIVER_TEST(todays_board_has_a_date_a_streak_and_a_line_to_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
