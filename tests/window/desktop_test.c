/* What window managers, monitors and other programs do to a window on a real desktop. */
#include "support/screen.h"

#include <X11/extensions/XTest.h>
#include <signal.h>

static void set_state(Driver *driver, const char *state)
{
    enum { ADD = 1 };
    Display *display = driver->display;
    XEvent request = {.xclient = {ClientMessage, .window = driver->window,
                                  .message_type = XInternAtom(display, "_NET_WM_STATE", False),
                                  .format = 32,
                                  .data.l = {ADD, (long)XInternAtom(display, state, False)}}};
    XSendEvent(display, DefaultRootWindow(display), False, SubstructureRedirectMask, &request);
    XFlush(display);
}

static bool has_size(Driver *driver, int width, int height)
{
    const XWindowAttributes place = driver_place(driver);
    return place.width == width && place.height == height;
}

TEST(only_a_normal_size_is_remembered)
{
    static const char *const states[] = {
        "_NET_WM_STATE_MAXIMIZED_VERT", "_NET_WM_STATE_MAXIMIZED_HORZ", "_NET_WM_STATE_FULLSCREEN"};
    driver_start_manager(DRIVER);
    driver_play(DRIVER, "");
    XResizeWindow(DRIVER->display, DRIVER->window, 600, 700);
    AWAIT(has_size(DRIVER, 600, 700));
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        driver_quit(DRIVER);
        driver_play(DRIVER, "");
        assert_true(has_size(DRIVER, 600, 700));
        set_state(DRIVER, states[i]);
        AWAIT(!has_size(DRIVER, 600, 700));
    }
    driver_quit(DRIVER);
    driver_play(DRIVER, "");
    assert_true(has_size(DRIVER, 600, 700));
}

/* Like a tiling window manager, this one chooses the size, and sets no state to say so. */
TEST(no_size_is_remembered_under_a_manager_that_enlarged_the_window_unasked)
{
    assert_int_equal(
        process_run("mkdir -p %s/.config/openbox && cd %s/.config/openbox && echo '"
                    "<openbox_config xmlns=\"http://openbox.org/3.4/rc\"><applications>"
                    "<application name=\"tiled\"><size><width>700</width></size></application>"
                    "</applications></openbox_config>' >rc.xml",
                    DRIVER->folder, DRIVER->folder),
        0);
    driver_start_manager(DRIVER);
    driver_play(DRIVER, "-name tiled");
    assert_true(driver_place(DRIVER).width > 600);
    XResizeWindow(DRIVER->display, DRIVER->window, 350, 700);
    AWAIT(has_size(DRIVER, 350, 700));
    driver_quit(DRIVER);
    driver_play(DRIVER, "");
    assert_true(has_size(DRIVER, 480, 640));
}

TEST(the_desktops_shortcuts_are_not_ours)
{
    static const char *const layouts[] = {"us", "us -option altwin:swap_alt_win", "de neo -option"};
    driver_play(DRIVER, "--all-on");
    driver_type(DRIVER, "  ");
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        assert_int_equal(process_run("setxkbmap %s", layouts[i]), 0);
        XEvent news;
        XSync(DRIVER->display, False);
        while (XCheckTypedEvent(DRIVER->display, MappingNotify, &news))
            XRefreshKeyboardMapping(&news.xmapping);
        driver_key(DRIVER, XK_Super_L, XK_r);
        driver_key(DRIVER, XK_Alt_L, XK_r);
        driver_settle(DRIVER);
        driver_await_title(DRIVER, "Wazir 5x5, 1 move");
    }
    driver_type(DRIVER, "r");
    driver_await_title(DRIVER, "Wazir 5x5, 0 moves");
}

/* Until the server has repeated it so many times. */
static void hold(Driver *driver, KeySym key, int repeats)
{
    const unsigned code = XKeysymToKeycode(driver->display, key);
    XEvent event;
    XSelectInput(driver->display, driver->window, KeyPressMask);
    XTestFakeKeyEvent(driver->display, code, True, CurrentTime);
    for (int i = 0; i <= repeats; i++)
        AWAIT(XCheckTypedEvent(driver->display, KeyPress, &event));
    XTestFakeKeyEvent(driver->display, code, False, CurrentTime);
    XSelectInput(driver->display, driver->window, NoEventMask);
    XSync(driver->display, False);
    while (XCheckTypedEvent(driver->display, KeyPress, &event))
        continue;
    driver_settle(driver);
}

TEST(a_held_key_moves_the_cursor_and_undoes_but_presses_once)
{
    driver_play(DRIVER, "--all-on");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    hold(DRIVER, XK_Left, 4);
    hold(DRIVER, XK_space, 3);
    driver_await_title(DRIVER, "Wazir 5x5, 1 move");
    screen_await(DRIVER, &lamps, SEE_LIGHTS, "xxxxx.xxxx..xxx.xxxxxxxxx");
    driver_type(DRIVER, "U U ");
    driver_await_title(DRIVER, "Wazir 5x5, 3 moves");
    hold(DRIVER, XK_u, 2);
    driver_await_title(DRIVER, "Wazir 5x5, 0 moves");
}

/* As fluxbox does it: the manager grabs the press, looks at it, and then passes it on. */
static void click_through_a_grab(Driver *driver, Spot spot)
{
    XEvent press;
    driver_move(driver, spot);
    driver_button(driver, Button1, true);
    AWAIT(XCheckTypedEvent(driver->display, ButtonPress, &press));
    XAllowEvents(driver->display, ReplayPointer, CurrentTime);
    driver_button(driver, Button1, false);
}

TEST(a_grab_between_two_clicks_is_no_motion)
{
    DRIVER->program = "./xlightoff";
    driver_play(DRIVER, "--all-on");
    driver_type(DRIVER, "g");
    const Spot choice = screen_await_text(DRIVER, "Today’s board");
    XGrabButton(DRIVER->display, Button1, AnyModifier, DefaultRootWindow(DRIVER->display), False,
                ButtonPressMask, GrabModeSync, GrabModeAsync, None, None);
    kill(DRIVER->game, SIGSTOP); /* so that both clicks arrive together, however slow the machine */
    click_through_a_grab(DRIVER, choice);
    click_through_a_grab(DRIVER, choice);
    kill(DRIVER->game, SIGCONT);
    driver_settle(DRIVER);
    screen_await_text(DRIVER, "0 moves");
}

TEST(a_corner_that_no_monitor_shows_gives_way_to_the_nearest_monitor)
{
    static const struct {
        const char *arguments;
        int x, y;
    } cases[] = {{"-geometry 300x300-0-0", 1100, 600},  {"-geometry 300x300-10-20", 1090, 580},
                 {"-geometry -0-0", 920, 260},          {"-geometry 300x300+0+0", 0, 400},
                 {"-geometry 300x300+900+10", 900, 10}, {"-geometry 300x300+0-0", 0, 1100}};
    assert_int_equal(
        process_run("xrandr --setmonitor left 800/200x1000/250+0+400 screen >/dev/null"
                    " && xrandr --setmonitor right 600/150x900/225+800+0 none >/dev/null"),
        0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        driver_play(DRIVER, cases[i].arguments);
        const XWindowAttributes place = driver_place(DRIVER);
        assert_int_equal(place.x, cases[i].x);
        assert_int_equal(place.y, cases[i].y);
        driver_quit(DRIVER);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(only_a_normal_size_is_remembered),
        DRIVER_TEST(no_size_is_remembered_under_a_manager_that_enlarged_the_window_unasked),
        DRIVER_TEST(the_desktops_shortcuts_are_not_ours),
        DRIVER_TEST(a_held_key_moves_the_cursor_and_undoes_but_presses_once),
        DRIVER_TEST(a_grab_between_two_clicks_is_no_motion),
        DRIVER_TEST(a_corner_that_no_monitor_shows_gives_way_to_the_nearest_monitor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
