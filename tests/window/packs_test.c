/* The packs of levels, chosen and won by mouse. */
#include "base/string.h"
#include "support/screen.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

static void start(Driver *driver)
{
    driver_set_resources(driver, "xlightoff.animation: off");
    driver_play(driver, "");
}

static const Spot TITLE = {60, 38};

static void open_packs(Driver *driver)
{
    driver_click(driver, TITLE, Button1);
    screen_click_text(driver, "Levels");
    screen_await_text(driver, "Packs of levels");
}

static Lamps play_first_level(Driver *driver, const char *pack, int lamps)
{
    screen_click_text(driver, pack);
    screen_click_text(driver, "Play level 1");
    driver_move(driver, (Spot){0, 0});
    screen_await_text(driver, "par 1");
    return screen_await_lamps(driver, lamps);
}

/* The lit lamp that is nearest to all the other lit ones. */
static Spot middle_of_lights(Driver *driver, const Lamps *lamps)
{
    char seen[MAX_SEEN + 1];
    screen_read(driver, lamps, SEE_LIGHTS, seen);
    Spot middle = {0, 0};
    int least = INT_MAX;
    for (int i = 0; i < lamps->count; i++) {
        int spread = 0;
        for (int j = 0; j < lamps->count; j++) {
            const int across = lamps->centres[i].x - lamps->centres[j].x,
                      down = lamps->centres[i].y - lamps->centres[j].y;
            spread += seen[j] == 'x' ? across * across + down * down : 0;
        }
        if (seen[i] == 'x' && spread < least) {
            least = spread;
            middle = lamps->centres[i];
        }
    }
    return middle;
}

TEST(a_level_of_each_pack_is_won_and_counted)
{
    static const struct {
        const char *title;
        int lamps;
    } packs[] = {{"Tangles", 9}, {"Islands", 13}, {"Honeycomb", 19}, {"2000", 25}, {"Cube", 54}};
    start(DRIVER);
    for (size_t i = 0; i < COUNT_OF(packs); i++) {
        open_packs(DRIVER);
        const Lamps lamps = play_first_level(DRIVER, packs[i].title, packs[i].lamps);
        driver_click(DRIVER, middle_of_lights(DRIVER, &lamps), Button1);
        screen_await_text(DRIVER, i == 0 ? "Well done!" : "Solved at par!");

        driver_type(DRIVER, "l");
        screen_await_text(DRIVER, "1 of 25 done, 1 at par");
        screen_click_text(DRIVER, packs[i].title);
        screen_await_text(DRIVER, "Packs of levels");
        const int row = screen_await_text(DRIVER, packs[i].title).y;
        assert_in_range(screen_await_text(DRIVER, "1 of 25").y, row - 8, row + 8);
        driver_type(DRIVER, "EE");
    }
    driver_click(DRIVER, TITLE, Button1);
    screen_await_text(DRIVER, "5 done");
}

TEST(the_pieces_are_packs_too)
{
    start(DRIVER);
    open_packs(DRIVER);
    screen_click_text(DRIVER, "Fairy chess");
    screen_await_text(DRIVER, "Steps one square diagonally");
    play_first_level(DRIVER, "Zebra", 25);
    screen_await_text(DRIVER, "Zebra, level 1");
}

/* What the small shape on one lamp of a 3x3 says that its press flips, with x for each lamp. */
static void read_shape(Driver *driver, const Lamps *lamps, int lamp, char shape[MAX_SEEN + 1])
{
    Canvas picture = screen_capture(driver);
    const Colour *centre =
        &picture.pixels[lamps->centres[lamp].y * picture.width + lamps->centres[lamp].x];
    const int pitch = lamps->size * 15 / 100;
    const double face = brightness(centre[2 * pitch]);
    for (int i = 0; i < lamps->count; i++) {
        const int across = i % 3 - lamp % 3, down = i / 3 - lamp / 3;
        const bool is_near = abs(across) <= 1 && abs(down) <= 1;
        const bool is_drawn =
            is_near &&
            fabs(brightness(centre[pitch * (down * picture.width + across)]) - face) > 60;
        shape[i] = is_drawn ? 'x' : '.';
    }
    shape[lamps->count] = '\0';
    canvas_free(&picture);
}

/* Presses each lamp and takes the press back. `shapes` gets what all of them show. */
static void expect_true_shapes(Driver *driver, const Lamps *lamps, char shapes[MAX_SEEN + 1])
{
    char before[MAX_SEEN + 1];
    screen_read(driver, lamps, SEE_LIGHTS, before);
    shapes[0] = '\0';
    for (int lamp = 0; lamp < lamps->count; lamp++) {
        char shape[MAX_SEEN + 1], after[MAX_SEEN + 1] = "";
        read_shape(driver, lamps, lamp, shape);
        append_text(shapes, MAX_SEEN + 1, "%s", shape);
        for (int i = 0; i < lamps->count; i++)
            after[i] = shape[i] == before[i] ? '.' : 'x';
        driver_click(driver, lamps->centres[lamp], Button1);
        driver_move(driver, (Spot){0, 0});
        screen_await(driver, lamps, SEE_LIGHTS, after);
        driver_type(driver, "u");
        screen_await(driver, lamps, SEE_LIGHTS, before);
    }
}

TEST(a_tangle_flips_the_shapes_that_it_shows_and_new_deals_others)
{
    char first[MAX_SEEN + 1], second[MAX_SEEN + 1];
    start(DRIVER);
    open_packs(DRIVER);
    const Lamps lamps = play_first_level(DRIVER, "Tangles", 9);
    expect_true_shapes(DRIVER, &lamps, first);
    screen_click_text(DRIVER, "New");
    screen_await_text(DRIVER, "Tangle 3×3");
    expect_true_shapes(DRIVER, &lamps, second);
    assert_string_not_equal(first, second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_level_of_each_pack_is_won_and_counted),
        DRIVER_TEST(the_pieces_are_packs_too),
        DRIVER_TEST(a_tangle_flips_the_shapes_that_it_shows_and_new_deals_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
