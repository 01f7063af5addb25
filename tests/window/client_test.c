/* A good X client, with a window manager and without. */
#include "base/string.h"
#include "support/traffic.h"

#include <X11/Xutil.h>
#include <string.h>

static XWindowAttributes attributes_of(Desk *desk)
{
    XWindowAttributes attributes;
    Window child;
    assert_true(XGetWindowAttributes(desk->display, desk->window, &attributes));
    XTranslateCoordinates(desk->display, desk->window, attributes.root, 0, 0, &attributes.x,
                          &attributes.y, &child);
    return attributes;
}

static void expect_playable(Desk *desk)
{
    const Lamps lamps = sight_await_lamps(desk, 25);
    char marks[MAX_SEEN + 1];
    desk_click(desk, lamps.centres[12], Button1);
    sight_await(desk, &lamps, SEE_LIGHTS, "xxxxxxx.xxx...xxx.xxxxxxx");
    desk_type(desk, "us");
    sight_await_rings(desk, &lamps, 15, marks);
    desk_type(desk, "s");
}

TEST(the_window_manager_is_told_what_it_needs)
{
    char text[64];
    long numbers[3], given = 0;
    XSizeHints hints;
    desk_start_manager(DESK);
    desk_play(DESK, "--all-on -name lamps -geometry 400x520-0-0");
    desk_property(DESK, DESK->window, "WM_CLASS", text, sizeof text);
    assert_memory_equal(text, "lamps\0XLightOff", 16);
    desk_property(DESK, DESK->window, "WM_NAME", text, sizeof text);
    assert_string_equal(text, "XLightOff: Wazir 5x5, 0 moves");
    assert_true(desk_property(DESK, DESK->window, "WM_CLIENT_MACHINE", text, sizeof text) > 0);
    assert_int_equal(desk_property(DESK, DESK->window, "_NET_WM_ICON", numbers, sizeof numbers),
                     3 * 2 + 64 * 64 + 32 * 32 + 16 * 16);
    assert_true(numbers[0] == 64 && numbers[1] == 64);

    assert_true(XGetWMNormalHints(DESK->display, DESK->window, &hints, &given));
    assert_true(hints.flags & USSize && hints.flags & USPosition && hints.min_width == 384 &&
                hints.win_gravity == SouthEastGravity);
    const XWindowAttributes place = attributes_of(DESK);
    assert_true(place.width == 400 && place.x > 980 && place.y > 860 &&
                place.y + place.height <= 1400);
    expect_playable(DESK);

    XEvent close = {
        .xclient = {ClientMessage, .window = DESK->window,
                    .message_type = XInternAtom(DESK->display, "_NET_CLOSE_WINDOW", False),
                    .format = 32}};
    XSendEvent(DESK->display, place.root, False, SubstructureRedirectMask, &close);
    XFlush(DESK->display);
    assert_int_equal(desk_await_exit(DESK), 0);
}

TEST(a_destroyed_window_ends_the_program_quietly)
{
    desk_play(DESK, "");
    XDestroyWindow(DESK->display, DESK->window);
    XFlush(DESK->display);
    assert_int_equal(desk_await_exit(DESK), 0);
    assert_int_equal(process_run("test ! -s %s/errors", DESK->folder), 0);
    assert_int_equal(process_run("%s -geometry wide 2>/dev/null", DESK->program), 2);
}

TEST(every_depth_and_no_double_buffer)
{
    static const char *const servers[] = {"-screen 0 800x800x8", "-screen 0 800x800x16",
                                          "-screen 0 800x800x30",
                                          "-screen 0 800x800x24 -extension DOUBLE-BUFFER"};
    for (size_t i = 0; i < COUNT_OF(servers); i++) {
        desk_restart_server(DESK, servers[i]);
        desk_play(DESK, "--all-on");
        XResizeWindow(DESK->display, DESK->window, 500, 700);
        desk_settle(DESK);
        expect_playable(DESK);
        desk_quit(DESK);
    }
}

TEST(any_size_works_and_the_picture_comes_back)
{
    DESK->program = "./xlightoff";
    desk_restart_server(DESK, "-screen 0 3840x2160x24");
    desk_play(DESK, "--all-on -geometry 3840x2160");
    expect_playable(DESK);
    for (unsigned size = 1; size <= 200; size++)
        XResizeWindow(DESK->display, DESK->window, size * 3, size * 4);
    XUnmapWindow(DESK->display, DESK->window);
    XMapWindow(DESK->display, DESK->window);
    XSetInputFocus(DESK->display, DESK->window, RevertToPointerRoot, CurrentTime);
    desk_settle(DESK);
    expect_playable(DESK);
}

TEST(redrawing_only_changes_leaves_no_trace)
{
    desk_set_resources(DESK, "xlightoff.animation: off");
    desk_play(DESK, "--all-on");
    sight_await_text(DESK, "par 15");
    Canvas before = sight_capture(DESK);
    desk_type(DESK, "  R sgmEuuE");
    desk_click(DESK, (Spot){2, 2}, Button1);
    desk_type(DESK, "y");
    desk_await_title(DESK, "Wazir 5x5, 1 move");
    desk_type(DESK, "u");
    desk_await_title(DESK, "Wazir 5x5, 0 moves");
    Canvas after = sight_capture(DESK);
    assert_memory_equal(before.pixels, after.pixels, sizeof(Colour) * 480 * 640);
    canvas_free(&before);
    canvas_free(&after);
}

TEST(resources_set_scale_and_colours_and_nonsense_is_survived)
{
    desk_set_resources(DESK, "Xft.dpi: 192\nXLightOff.background: #102030\n");
    desk_play(DESK, "--all-on");
    assert_int_equal(attributes_of(DESK).width / 100, 9);
    assert_int_equal(sight_background(DESK), 0x102030);
    desk_quit(DESK);

    desk_set_resources(DESK, "Xft.dpi: 192\nxlightoff.scale: 1.25\nxlightoff.theme: light\n");
    desk_play(DESK, "");
    assert_int_equal(attributes_of(DESK).width, 600);
    assert_int_equal(sight_background(DESK), light_theme.of[ROLE_BACKGROUND]);
    desk_quit(DESK);

    desk_set_resources(DESK, "Xft.dpi: nan\nxlightoff.scale: 1e9\nxlightoff.lampColor: "
                             "nocolour\nxlightoff.animation: maybe\n");
    desk_play(DESK, "");
    assert_int_equal(attributes_of(DESK).width, 480);
    expect_playable(DESK);
    assert_int_equal(process_run("test $(grep -c ignoring %s/errors) = 4", DESK->folder), 0);
}

/* The measuring itself waits, after each move and after the win, until no timer is left. */
TEST(a_move_needs_no_round_trip_and_few_bytes)
{
    DESK->program = "./xlightoff";
    const Traffic most = traffic_of_a_move(DESK);
    assert_int_equal(most.replies, 0);
    assert_in_range(most.bytes, 100, 30000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(the_window_manager_is_told_what_it_needs),
        DESK_TEST(a_destroyed_window_ends_the_program_quietly),
        DESK_TEST(every_depth_and_no_double_buffer),
        DESK_TEST(any_size_works_and_the_picture_comes_back),
        DESK_TEST(redrawing_only_changes_leaves_no_trace),
        DESK_TEST(resources_set_scale_and_colours_and_nonsense_is_survived),
        DESK_TEST(a_move_needs_no_round_trip_and_few_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
