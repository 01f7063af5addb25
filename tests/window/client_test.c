/* A good X client, with a window manager and without. */
#include "base/string.h"
#include "support/traffic.h"
#include "ui/app.h"

#include <X11/Xutil.h>
#include <string.h>

static void expect_playable(Driver *driver)
{
    const Lamps lamps = screen_await_lamps(driver, 25);
    char marks[MAX_SEEN + 1];
    driver_click(driver, lamps.centres[12], Button1);
    screen_await(driver, &lamps, SEE_LIGHTS, "xxxxxxx.xxx...xxx.xxxxxxx");
    driver_type(driver, "us");
    screen_await_rings(driver, &lamps, 15, marks);
    driver_type(driver, "s");
}

TEST(the_window_manager_is_told_what_it_needs)
{
    char text[64];
    long numbers[3], given = 0;
    XSizeHints hints;
    driver_start_manager(DRIVER);
    driver_play(DRIVER, "--all-on -name lamps -geometry 400x520-0-0");
    driver_property(DRIVER, DRIVER->window, "WM_CLASS", text, sizeof text);
    assert_memory_equal(text, "lamps\0XLightOff", 16);
    driver_property(DRIVER, DRIVER->window, "WM_NAME", text, sizeof text);
    assert_string_equal(text, "XLightOff: Wazir 5x5, 0 moves");
    assert_true(driver_property(DRIVER, DRIVER->window, "WM_CLIENT_MACHINE", text, sizeof text) >
                0);
    assert_int_equal(
        driver_property(DRIVER, DRIVER->window, "_NET_WM_ICON", numbers, sizeof numbers),
        3 * 2 + 64 * 64 + 32 * 32 + 16 * 16);
    assert_true(numbers[0] == 64 && numbers[1] == 64);

    assert_true(XGetWMNormalHints(DRIVER->display, DRIVER->window, &hints, &given));
    assert_true(hints.flags & USSize && hints.flags & USPosition && hints.min_width == 240 &&
                hints.win_gravity == SouthEastGravity);
    const XWindowAttributes place = driver_place(DRIVER);
    assert_true(place.width == 400 && place.x > 980 && place.y > 860 &&
                place.y + place.height <= 1400);
    expect_playable(DRIVER);

    XEvent close = {
        .xclient = {ClientMessage, .window = DRIVER->window,
                    .message_type = XInternAtom(DRIVER->display, "_NET_CLOSE_WINDOW", False),
                    .format = 32}};
    XSendEvent(DRIVER->display, place.root, False, SubstructureRedirectMask, &close);
    XFlush(DRIVER->display);
    assert_int_equal(driver_await_exit(DRIVER), 0);
}

TEST(the_window_opens_on_the_screen)
{
    static const struct {
        const char *arguments;
        bool right, bottom;
    } cases[] = {{"-geometry 100x100-0-0", true, true},
                 {"-geometry 100x600-0+0", true, false},
                 {"-geometry 1x1+0-0", false, true},
                 {"-geometry -0-0 -xrm '*scale: 3'", true, true}};
    enum { SIDE = 700, FRAME = 40 };
    driver_restart_server(DRIVER, "-screen 0 700x700x24");
    for (int managed = 0; managed < 2; managed++) {
        if (managed)
            driver_start_manager(DRIVER);
        /* The last case fills the screen, and leaves no room for a frame. */
        for (size_t i = 0; i < COUNT_OF(cases) - (size_t)managed; i++) {
            driver_play(DRIVER, cases[i].arguments);
            const XWindowAttributes place = driver_place(DRIVER);
            assert_true(place.width >= MIN_SIDE && place.height >= MIN_SIDE);
            assert_in_range(cases[i].right ? SIDE - place.x - place.width : place.x, 0,
                            FRAME * managed);
            assert_in_range(cases[i].bottom ? SIDE - place.y - place.height : place.y, 0,
                            FRAME * managed);
            driver_quit(DRIVER);
        }
    }
}

TEST(a_destroyed_window_ends_the_program_quietly)
{
    driver_play(DRIVER, "");
    XDestroyWindow(DRIVER->display, DRIVER->window);
    XFlush(DRIVER->display);
    assert_int_equal(driver_await_exit(DRIVER), 0);
    assert_int_equal(process_run("test ! -s %s/errors", DRIVER->folder), 0);
    assert_int_equal(process_run("%s -geometry wide 2>/dev/null", DRIVER->program), 2);
}

TEST(every_depth_and_no_double_buffer)
{
    static const char *const servers[] = {"-screen 0 800x800x8", "-screen 0 800x800x16",
                                          "-screen 0 800x800x30",
                                          "-screen 0 800x800x24 -extension DOUBLE-BUFFER"};
    for (size_t i = 0; i < COUNT_OF(servers); i++) {
        driver_restart_server(DRIVER, servers[i]);
        driver_play(DRIVER, "--all-on");
        XResizeWindow(DRIVER->display, DRIVER->window, 500, 700);
        driver_settle(DRIVER);
        expect_playable(DRIVER);
        driver_quit(DRIVER);
    }
}

TEST(any_size_works_and_the_picture_comes_back)
{
    DRIVER->program = "./xlightoff";
    driver_restart_server(DRIVER, "-screen 0 3840x2160x24");
    driver_play(DRIVER, "--all-on -geometry 3840x2160");
    expect_playable(DRIVER);
    for (unsigned size = 1; size <= 200; size++)
        XResizeWindow(DRIVER->display, DRIVER->window, size * 3, size * 4);
    XUnmapWindow(DRIVER->display, DRIVER->window);
    XMapWindow(DRIVER->display, DRIVER->window);
    XSetInputFocus(DRIVER->display, DRIVER->window, RevertToPointerRoot, CurrentTime);
    driver_settle(DRIVER);
    expect_playable(DRIVER);
}

TEST(redrawing_only_changes_leaves_no_trace)
{
    driver_set_resources(DRIVER, "xlightoff.animation: off");
    driver_play(DRIVER, "--all-on");
    screen_await_text(DRIVER, "par 15");
    Canvas before = screen_capture(DRIVER);
    driver_type(DRIVER, "  R sgmEEuuE");
    driver_click(DRIVER, (Spot){2, 2}, Button1);
    driver_type(DRIVER, "y");
    driver_await_title(DRIVER, "Wazir 5x5, 1 move");
    driver_type(DRIVER, "u");
    driver_await_title(DRIVER, "Wazir 5x5, 0 moves");
    Canvas after = screen_capture(DRIVER);
    assert_memory_equal(before.pixels, after.pixels, sizeof(Colour) * 480 * 640);
    canvas_free(&before);
    canvas_free(&after);
}

TEST(resources_set_scale_and_colours_and_nonsense_is_survived)
{
    driver_set_resources(DRIVER, "Xft.dpi: 192\nXLightOff.background: #102030\n");
    driver_play(DRIVER, "--all-on");
    assert_int_equal(driver_place(DRIVER).width / 100, 9);
    assert_int_equal(screen_background(DRIVER), 0x102030);
    driver_quit(DRIVER);

    driver_set_resources(DRIVER, "Xft.dpi: 192\nxlightoff.scale: 1.25\nxlightoff.theme: light\n");
    driver_play(DRIVER, "");
    assert_int_equal(driver_place(DRIVER).width, 600);
    assert_int_equal(screen_background(DRIVER), light_theme.of[ROLE_BACKGROUND]);
    driver_quit(DRIVER);

    driver_set_resources(DRIVER, "Xft.dpi: nan\nxlightoff.scale: 1e9\nxlightoff.lampColor: "
                                 "nocolour\nxlightoff.animation: maybe\n");
    driver_play(DRIVER, "");
    assert_int_equal(driver_place(DRIVER).width, 480);
    expect_playable(DRIVER);
    assert_int_equal(process_run("test $(grep -c ignoring %s/errors) = 4", DRIVER->folder), 0);
}

/* The measuring itself waits, after each move and after the win, until no timer is left. */
TEST(a_move_needs_no_round_trip_and_few_bytes)
{
    DRIVER->program = "./xlightoff";
    const Traffic most = traffic_of_a_move(DRIVER);
    assert_int_equal(most.replies, 0);
    assert_in_range(most.bytes, 100, 30000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_window_manager_is_told_what_it_needs),
        DRIVER_TEST(the_window_opens_on_the_screen),
        DRIVER_TEST(a_destroyed_window_ends_the_program_quietly),
        DRIVER_TEST(every_depth_and_no_double_buffer),
        DRIVER_TEST(any_size_works_and_the_picture_comes_back),
        DRIVER_TEST(redrawing_only_changes_leaves_no_trace),
        DRIVER_TEST(resources_set_scale_and_colours_and_nonsense_is_survived),
        DRIVER_TEST(a_move_needs_no_round_trip_and_few_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
