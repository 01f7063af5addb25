#include "support/driver.h"

#include "base/string.h"
#include "support/screen.h"

#include <X11/Xatom.h>
#include <X11/extensions/XTest.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Windows come and go while we look at them. */
static int ignore_error(Display *display UNUSED, XErrorEvent *error UNUSED)
{
    return 0;
}

static void stop_everything(Driver *driver)
{
    process_stop(driver->game, SIGKILL);
    process_stop(driver->helper, SIGKILL);
    process_stop(driver->manager, SIGKILL);
    if (driver->display)
        XCloseDisplay(driver->display);
    process_stop(driver->server, SIGTERM);
    driver->game = driver->helper = driver->manager = driver->server = 0;
}

void driver_restart_server(Driver *driver, const char *arguments)
{
    char number[16], name[24];
    stop_everything(driver);
    process_run("rm -f %s/display", driver->folder);
    driver->server = process_start(
        "exec Xvfb -displayfd 9 -noreset -nolisten tcp -fp built-ins %s 9>%s/display 2>/dev/null",
        arguments, driver->folder);
    AWAIT(strchr(file_text(number, sizeof number, "%s/display", driver->folder), '\n'));
    driver->number = (int)strtol(number, NULL, 10);
    put_text(name, sizeof name, ":%d", driver->number);
    setenv("DISPLAY", name, 1);
    driver->display = XOpenDisplay(name);
    assert_non_null(driver->display);
    XSetErrorHandler(ignore_error);
    XSelectInput(driver->display, DefaultRootWindow(driver->display), SubstructureNotifyMask);
}

int driver_set_up(void **state)
{
    Driver *driver = *state = calloc(1, sizeof *driver);
    *driver = (Driver){.folder = "/tmp/xlightoff-XXXXXX", .program = "build/sanitized/xlightoff"};
    assert_non_null(mkdtemp(driver->folder));
    setenv("XDG_STATE_HOME", driver->folder, 1);
    setenv("XDG_DATA_HOME", driver->folder, 1);
    setenv("XDG_CACHE_HOME", driver->folder, 1);
    setenv("HOME", driver->folder, 1);
    unsetenv("XDG_CONFIG_HOME");
    driver_restart_server(driver, "-screen 0 1400x1400x24");
    return 0;
}

int driver_tear_down(void **state)
{
    char errors[4096];
    stop_everything(DRIVER);
    file_text(errors, sizeof errors, "%s/errors", DRIVER->folder);
    process_run("rm -rf %s", DRIVER->folder);
    free(DRIVER);
    if (!strstr(errors, "Sanitizer") && !strstr(errors, "runtime error") &&
        !strstr(errors, "refused"))
        return 0;
    fputs(errors, stderr);
    return -1;
}

void driver_start_manager(Driver *driver)
{
    char text[8];
    driver->manager = process_start(
        "exec openbox --startup 'sh -c \"echo up >%s/manager\"' >/dev/null 2>&1", driver->folder);
    AWAIT(*file_text(text, sizeof text, "%s/manager", driver->folder));
}

void driver_set_resources(Driver *driver, const char *resources)
{
    XChangeProperty(driver->display, DefaultRootWindow(driver->display), XA_RESOURCE_MANAGER,
                    XA_STRING, 8, PropModeReplace, (const unsigned char *)resources,
                    (int)strlen(resources));
    XSync(driver->display, False);
}

size_t driver_property(Driver *driver, Window window, const char *name, void *data, size_t size)
{
    Atom type = None;
    int format = 0;
    unsigned long count = 0, remaining = 0;
    unsigned char *value = NULL;
    memset(data, 0, size);
    XGetWindowProperty(driver->display, window, XInternAtom(driver->display, name, False), 0,
                       1 << 20, False, AnyPropertyType, &type, &format, &count, &remaining, &value);
    if (!value)
        return 0;
    memcpy(data, value, MIN(size - (format == 8), count * (format == 32 ? sizeof(long) : 1)));
    XFree(value);
    return count;
}

/* A visible window of that process, or of any process for 0. */
static Window find_window(Driver *driver, Window under, pid_t process)
{
    long owner = 0;
    XWindowAttributes attributes;
    if (!XGetWindowAttributes(driver->display, under, &attributes) ||
        attributes.map_state != IsViewable)
        return None;
    if (driver_property(driver, under, "_NET_WM_PID", &owner, sizeof owner) &&
        (owner == process || process == 0))
        return under;

    Window root, parent, *children = NULL, found = None;
    unsigned count = 0;
    XQueryTree(driver->display, under, &root, &parent, &children, &count);
    for (unsigned i = 0; i < count && !found; i++)
        found = find_window(driver, children[i], process);
    if (children)
        XFree(children);
    return found;
}

void driver_await_window(Driver *driver, pid_t process)
{
    AWAIT((driver->window = find_window(driver, DefaultRootWindow(driver->display), process)) !=
          None);
    AWAIT(screen_has_picture(driver));
    XSetInputFocus(driver->display, driver->window, RevertToPointerRoot, CurrentTime);
}

void driver_play(Driver *driver, const char *arguments)
{
    XTestFakeMotionEvent(driver->display, -1, 5000, 5000, CurrentTime);
    XSync(driver->display, False);
    driver->game =
        process_start("exec %s %s 2>>%s/errors", driver->program, arguments, driver->folder);
    driver_await_window(driver, driver->game);
    driver_settle(driver);
}

void driver_quit(Driver *driver)
{
    driver_type(driver, "q");
    assert_int_equal(driver_await_exit(driver), 0);
}

int driver_await_exit(Driver *driver)
{
    const int status = process_wait(driver->game);
    driver->game = 0;
    return status;
}

void driver_send_protocol(Driver *driver, const char *protocol)
{
    XEvent event = {.xclient = {ClientMessage, .window = driver->window,
                                .message_type = XInternAtom(driver->display, "WM_PROTOCOLS", False),
                                .format = 32}};
    event.xclient.data.l[0] = (long)XInternAtom(driver->display, protocol, False);
    event.xclient.data.l[2] = (long)driver->window;
    XSendEvent(driver->display, driver->window, False, NoEventMask, &event);
    XFlush(driver->display);
}

/* The first answer shows that the input was handled, and the second that a frame has followed. */
void driver_settle(Driver *driver)
{
    for (int i = 0; i < 2; i++) {
        XEvent answer;
        driver_send_protocol(driver, "_NET_WM_PING");
        AWAIT(XCheckTypedWindowEvent(driver->display, DefaultRootWindow(driver->display),
                                     ClientMessage, &answer) &&
              (Window)answer.xclient.data.l[2] == driver->window);
    }
}

void driver_move(Driver *driver, Spot spot)
{
    Window child;
    XTranslateCoordinates(driver->display, driver->window, DefaultRootWindow(driver->display),
                          spot.x, spot.y, &spot.x, &spot.y, &child);
    XTestFakeMotionEvent(driver->display, -1, spot.x, spot.y, CurrentTime);
    XSync(driver->display, False);
}

void driver_button(Driver *driver, unsigned button, bool down)
{
    driver->clicks += down;
    XTestFakeButtonEvent(driver->display, button, down, CurrentTime);
    XSync(driver->display, False);
}

void driver_click(Driver *driver, Spot spot, unsigned button)
{
    driver_move(driver, spot);
    driver_button(driver, button, true);
    driver_button(driver, button, false);
}

void driver_keycode(Driver *driver, unsigned code)
{
    XTestFakeKeyEvent(driver->display, code, True, CurrentTime);
    XTestFakeKeyEvent(driver->display, code, False, CurrentTime);
    XSync(driver->display, False);
}

void driver_key(Driver *driver, KeySym modifier, KeySym key)
{
    if (modifier)
        XTestFakeKeyEvent(driver->display, XKeysymToKeycode(driver->display, modifier), True,
                          CurrentTime);
    driver_keycode(driver, XKeysymToKeycode(driver->display, key));
    if (modifier)
        XTestFakeKeyEvent(driver->display, XKeysymToKeycode(driver->display, modifier), False,
                          CurrentTime);
    XSync(driver->display, False);
}

void driver_type(Driver *driver, const char *keys)
{
    static const char specials[] = "LRUDE\n\t";
    static const KeySym symbols[] = {XK_Left,   XK_Right,  XK_Up, XK_Down,
                                     XK_Escape, XK_Return, XK_Tab};
    for (; *keys; keys++) {
        const char *special = strchr(specials, *keys);
        driver_key(driver, NoSymbol, special ? symbols[special - specials] : (KeySym)*keys);
    }
}

void driver_await_title(Driver *driver, const char *rest)
{
    char title[128], expected[128];
    put_text(expected, sizeof expected, "XLightOff: %s", rest);
    const double give_up = clock_now() + PATIENCE;
    while (driver_property(driver, driver->window, "_NET_WM_NAME", title, sizeof title),
           strcmp(title, expected) != 0 && clock_now() < give_up)
        pause_briefly();
    assert_string_equal(title, expected);
}

void driver_offer(Driver *driver, const char *selection, const char *command)
{
    const Atom atom = XInternAtom(driver->display, selection, False);
    process_stop(driver->helper, SIGKILL);
    XSetSelectionOwner(driver->display, atom, None, CurrentTime);
    XSync(driver->display, False);
    assert_int_equal(process_run("(%s) >%s/offer", command, driver->folder), 0);
    driver->helper = process_start("exec xclip -quiet -selection %c %s/offer >/dev/null 2>&1",
                                   to_lower(*selection), driver->folder);
    AWAIT(XGetSelectionOwner(driver->display, atom) != None);
}

void driver_expect_copy(Driver *driver, const char *expected)
{
    char text[512];
    driver_key(driver, XK_Control_L, XK_c);
    driver_settle(driver);
    assert_int_equal(process_run("xclip -o -selection clipboard >%s/copied", driver->folder), 0);
    assert_string_equal(file_text(text, sizeof text, "%s/copied", driver->folder), expected);
}

bool driver_game_has_children(const Driver *driver)
{
    return process_run("pgrep -P %d >/dev/null", driver->game) == 0;
}

XWindowAttributes driver_place(Driver *driver)
{
    XWindowAttributes attributes;
    Window child;
    assert_true(XGetWindowAttributes(driver->display, driver->window, &attributes));
    XTranslateCoordinates(driver->display, driver->window, attributes.root, 0, 0, &attributes.x,
                          &attributes.y, &child);
    return attributes;
}
