/* The keyboard, and a storm of all input. */
#include "base/random.h"
#include "support/screen.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <string.h>

/* Named for what they say on an American keyboard. */
enum {
    CODE_Q = 24,
    CODE_R = 27,
    CODE_T = 28,
    CODE_Y = 29,
    CODE_U = 30,
    CODE_Z = 52,
    CODE_X = 53,
    CODE_N = 57,
    CODE_SLASH = 61,
    CODE_SHIFT = 50,
    CODE_CONTROL = 37,
    CODE_ALT_GR = 108,
    CODE_CAPS_LOCK = 66,
    CODE_NUM_LOCK = 77,
};

TEST(the_whole_game_works_from_the_keyboard)
{
    char marks[MAX_SEEN + 1];
    driver_play(DRIVER, "--all-on");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    driver_type(DRIVER, "LLLLUU");
    screen_await(DRIVER, &lamps, SEE_FRAMES, "xx...x...................");
    driver_type(DRIVER, " RD\n");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, ".xxxxx..xxx.xxxxxxxxxxxxx");
    driver_type(DRIVER, "u");
    driver_key(DRIVER, XK_Control_L, XK_z);
    driver_type(DRIVER, "s");
    screen_await_rings(DRIVER, &lamps, 15, marks);
    driver_type(DRIVER, "y");
    driver_await_title(DRIVER, "Wazir 5x5, 1 move");

    driver_type(DRIVER, "gDDD\nR ");
    driver_await_title(DRIVER, "Fers 5x5, 0 moves");
    driver_key(DRIVER, XK_Shift_L, XK_slash);
    screen_click_text(DRIVER, "Keys");
    screen_await_text(DRIVER, "U, Ctrl+Z");
    driver_type(DRIVER, "E");
    driver_key(DRIVER, NoSymbol, XK_F1);
    screen_await_text(DRIVER, "Rules");
    driver_key(DRIVER, XK_Control_L, XK_q);
    assert_int_equal(driver_await_exit(DRIVER), 0);
}

TEST(the_wheel_turns_pages_and_stops_at_the_ends)
{
    const Spot spot = {10, 300};
    driver_play(DRIVER, "--all-on");
    driver_click(DRIVER, spot, Button5);
    driver_key(DRIVER, NoSymbol, XK_F1);
    driver_click(DRIVER, spot, Button4);
    driver_click(DRIVER, spot, Button5);
    screen_await_text(DRIVER, "Bottom row");
    for (int i = 0; i < 5; i++)
        driver_key(DRIVER, NoSymbol, XK_Page_Down);
    screen_await_text(DRIVER, "U, Ctrl+Z");
    driver_click(DRIVER, spot, Button4);
    screen_await_text(DRIVER, "Solomon’s Stones");
}

TEST(keys_survive_lock_keys_and_other_layouts)
{
    static const char *const layouts[] = {"us", "ru", "ru,us", "gr", "de"};
    driver_play(DRIVER, "--all-on");
    driver_type(DRIVER, "  ");
    for (size_t i = 0; i < 2 * COUNT_OF(layouts); i++) {
        const char *layout = layouts[i / 2];
        assert_int_equal(process_run("setxkbmap %s", layout), 0);
        driver_keycode(DRIVER, i % 2 ? CODE_CAPS_LOCK : CODE_NUM_LOCK);
        driver_keycode(DRIVER, CODE_U);
        driver_await_title(DRIVER, "Wazir 5x5, 0 moves");
        driver_keycode(DRIVER,
                       strcmp(layout, "de") == 0 ? CODE_Z : CODE_Y); /* where the letter y is */
        driver_await_title(DRIVER, "Wazir 5x5, 1 move");
    }
    driver_keycode(DRIVER, CODE_Q);
    assert_int_equal(driver_await_exit(DRIVER), 0);
}

/* By codes, which no layout changes. `held` may be 0. */
static void press_code(Driver *driver, unsigned held, unsigned code)
{
    if (held)
        XTestFakeKeyEvent(driver->display, held, True, CurrentTime);
    driver_keycode(driver, code);
    if (held)
        XTestFakeKeyEvent(driver->display, held, False, CurrentTime);
    XSync(driver->display, False);
}

static void set_layout(Driver *driver, const char *layout, unsigned group)
{
    assert_int_equal(process_run("setxkbmap '%s'", layout), 0);
    XkbLockGroup(driver->display, XkbUseCoreKbd, group);
    XSync(driver->display, False);
}

TEST(shortcuts_work_in_every_script)
{
    static const struct {
        const char *layout;
        unsigned group, z, y, q;
    } cases[] = {
        {"gr", 0, CODE_Z, CODE_Y, CODE_Q},    {"il", 0, CODE_Z, CODE_Y, CODE_Q},
        {"bg", 0, CODE_Z, CODE_Y, CODE_Q},    {"ara", 0, CODE_Z, CODE_Y, CODE_Q},
        {"th", 0, CODE_Z, CODE_Y, CODE_Q},    {"epo", 0, CODE_Z, CODE_Y, CODE_Q},
        {"de,il", 1, CODE_Y, CODE_Z, CODE_Q}, {"ru,us(dvorak)", 0, CODE_SLASH, CODE_T, CODE_X},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        driver_play(DRIVER, "--all-on");
        driver_type(DRIVER, "  ");
        driver_await_title(DRIVER, "Wazir 5x5, 1 move");
        set_layout(DRIVER, cases[i].layout, cases[i].group);
        press_code(DRIVER, CODE_CONTROL, cases[i].z);
        driver_await_title(DRIVER, "Wazir 5x5, 0 moves");
        press_code(DRIVER, CODE_CONTROL, cases[i].y);
        driver_await_title(DRIVER, "Wazir 5x5, 1 move");
        press_code(DRIVER, CODE_CONTROL, cases[i].q);
        assert_int_equal(driver_await_exit(DRIVER), 0);
    }
}

/* Each of these keys is where an American keyboard, or the other layout, has a command. */
TEST(dead_keys_and_accented_letters_do_nothing)
{
    static const struct {
        const char *layout;
        unsigned modifier, code;
    } cases[] = {
        {"us(dvorak-intl)", 0, CODE_Q},
        {"us(dvorak-intl)", CODE_SHIFT, CODE_Q},
        {"us(dvorak-intl)", CODE_CONTROL, CODE_Q},
        {"tr(f),us", 0, CODE_R},
        {"tr(f)", 0, CODE_R},
        {"epo", 0, CODE_Q},
        {"pl", CODE_ALT_GR, CODE_N},
        {"ua", CODE_ALT_GR, CODE_R},
        {"ru,us(dvorak)", 0, CODE_Q},
    };
    driver_play(DRIVER, "--all-on");
    driver_type(DRIVER, "  ");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        set_layout(DRIVER, cases[i].layout, 0);
        press_code(DRIVER, cases[i].modifier, cases[i].code);
        driver_settle(DRIVER);
        driver_await_title(DRIVER, "Wazir 5x5, 1 move");
    }
}

TEST(a_storm_of_input_leaves_no_fault_leak_or_process)
{
    static const char keys[] = "shbptuyynreglmLRUDEE  \n\t";
    Random random = {1};
    driver_play(DRIVER, "--seed 1 --timeout 1");
    for (int i = 0; i < 10000; i++) {
        const size_t choice = random_below(&random, 100);
        const Spot spot = {(int)random_below(&random, 480), (int)random_below(&random, 640)};
        if (choice < 55)
            driver_click(DRIVER, spot, choice < 52 ? Button1 : (unsigned)choice - 50);
        else if (choice < 96)
            driver_type(DRIVER, (char[]){keys[random_below(&random, strlen(keys))], '\0'});
        else if (choice < 98)
            driver_key(DRIVER, XK_Control_L, choice % 2 ? XK_c : XK_v);
        else
            XResizeWindow(DRIVER->display, DRIVER->window,
                          choice % 2 ? 480 : 1 + (unsigned)spot.x * 2,
                          choice % 2 ? 640 : 1 + (unsigned)spot.y * 2);
        if (i % 10 == 0)
            driver_settle(DRIVER);
    }
    process_run("pgrep -P %d >%s/children", DRIVER->game, DRIVER->folder);
    driver_quit(DRIVER);
    assert_int_equal(
        process_run("for child in $(cat %s/children); do ! ps -p $child >/dev/null || exit; done",
                    DRIVER->folder),
        0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_whole_game_works_from_the_keyboard),
        DRIVER_TEST(the_wheel_turns_pages_and_stops_at_the_ends),
        DRIVER_TEST(keys_survive_lock_keys_and_other_layouts),
        DRIVER_TEST(shortcuts_work_in_every_script),
        DRIVER_TEST(dead_keys_and_accented_letters_do_nothing),
        DRIVER_TEST(a_storm_of_input_leaves_no_fault_leak_or_process),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
