#include "support/desk.h"

#include "base/string.h"
#include "support/sight.h"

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

static void stop_everything(Desk *desk)
{
    process_stop(desk->game, SIGKILL);
    process_stop(desk->helper, SIGKILL);
    process_stop(desk->manager, SIGKILL);
    if (desk->display)
        XCloseDisplay(desk->display);
    process_stop(desk->server, SIGTERM);
    desk->game = desk->helper = desk->manager = desk->server = 0;
}

void desk_restart_server(Desk *desk, const char *arguments)
{
    char number[16], name[24];
    stop_everything(desk);
    process_run("rm -f %s/display", desk->folder);
    desk->server = process_start(
        "exec Xvfb -displayfd 9 -noreset -nolisten tcp -fp built-ins %s 9>%s/display 2>/dev/null",
        arguments, desk->folder);
    AWAIT(strchr(file_text(number, sizeof number, "%s/display", desk->folder), '\n'));
    desk->number = (int)strtol(number, NULL, 10);
    put_text(name, sizeof name, ":%d", desk->number);
    setenv("DISPLAY", name, 1);
    desk->display = XOpenDisplay(name);
    assert_non_null(desk->display);
    XSetErrorHandler(ignore_error);
    XSelectInput(desk->display, DefaultRootWindow(desk->display), SubstructureNotifyMask);
}

int desk_set_up(void **state)
{
    Desk *desk = *state = calloc(1, sizeof *desk);
    *desk = (Desk){.folder = "/tmp/xlightoff-XXXXXX", .program = "build/sanitized/xlightoff"};
    assert_non_null(mkdtemp(desk->folder));
    setenv("XDG_STATE_HOME", desk->folder, 1);
    setenv("HOME", desk->folder, 1);
    desk_restart_server(desk, "-screen 0 1400x1400x24");
    return 0;
}

int desk_tear_down(void **state)
{
    char errors[4096];
    stop_everything(DESK);
    file_text(errors, sizeof errors, "%s/errors", DESK->folder);
    process_run("rm -rf %s", DESK->folder);
    free(DESK);
    if (!strstr(errors, "Sanitizer") && !strstr(errors, "runtime error") &&
        !strstr(errors, "refused"))
        return 0;
    fputs(errors, stderr);
    return -1;
}

void desk_start_manager(Desk *desk)
{
    char text[8];
    desk->manager = process_start(
        "exec openbox --startup 'sh -c \"echo up >%s/manager\"' >/dev/null 2>&1", desk->folder);
    AWAIT(*file_text(text, sizeof text, "%s/manager", desk->folder));
}

void desk_set_resources(Desk *desk, const char *resources)
{
    XChangeProperty(desk->display, DefaultRootWindow(desk->display), XA_RESOURCE_MANAGER, XA_STRING,
                    8, PropModeReplace, (const unsigned char *)resources, (int)strlen(resources));
    XSync(desk->display, False);
}

size_t desk_property(Desk *desk, Window window, const char *name, void *data, size_t size)
{
    Atom type = None;
    int format = 0;
    unsigned long count = 0, remaining = 0;
    unsigned char *value = NULL;
    memset(data, 0, size);
    XGetWindowProperty(desk->display, window, XInternAtom(desk->display, name, False), 0, 1 << 20,
                       False, AnyPropertyType, &type, &format, &count, &remaining, &value);
    if (!value)
        return 0;
    memcpy(data, value, MIN(size - (format == 8), count * (format == 32 ? sizeof(long) : 1)));
    XFree(value);
    return count;
}

/* A visible window of that process, or of any process for 0. */
static Window find_window(Desk *desk, Window under, pid_t process)
{
    long owner = 0;
    XWindowAttributes attributes;
    if (!XGetWindowAttributes(desk->display, under, &attributes) ||
        attributes.map_state != IsViewable)
        return None;
    if (desk_property(desk, under, "_NET_WM_PID", &owner, sizeof owner) &&
        (owner == process || process == 0))
        return under;

    Window root, parent, *children = NULL, found = None;
    unsigned count = 0;
    XQueryTree(desk->display, under, &root, &parent, &children, &count);
    for (unsigned i = 0; i < count && !found; i++)
        found = find_window(desk, children[i], process);
    if (children)
        XFree(children);
    return found;
}

void desk_await_window(Desk *desk, pid_t process)
{
    AWAIT((desk->window = find_window(desk, DefaultRootWindow(desk->display), process)) != None);
    AWAIT(sight_has_picture(desk));
    XSetInputFocus(desk->display, desk->window, RevertToPointerRoot, CurrentTime);
}

void desk_play(Desk *desk, const char *arguments)
{
    XTestFakeMotionEvent(desk->display, -1, 5000, 5000, CurrentTime);
    XSync(desk->display, False);
    desk->game = process_start("exec %s %s 2>>%s/errors", desk->program, arguments, desk->folder);
    desk_await_window(desk, desk->game);
    desk_settle(desk);
}

void desk_quit(Desk *desk)
{
    desk_type(desk, "q");
    assert_int_equal(desk_await_exit(desk), 0);
}

int desk_await_exit(Desk *desk)
{
    const int status = process_wait(desk->game);
    desk->game = 0;
    return status;
}

void desk_send_protocol(Desk *desk, const char *protocol)
{
    XEvent event = {.xclient = {ClientMessage, .window = desk->window,
                                .message_type = XInternAtom(desk->display, "WM_PROTOCOLS", False),
                                .format = 32}};
    event.xclient.data.l[0] = (long)XInternAtom(desk->display, protocol, False);
    event.xclient.data.l[2] = (long)desk->window;
    XSendEvent(desk->display, desk->window, False, NoEventMask, &event);
    XFlush(desk->display);
}

/* The first answer shows that the input was handled, and the second that a frame has followed. */
void desk_settle(Desk *desk)
{
    for (int i = 0; i < 2; i++) {
        XEvent answer;
        desk_send_protocol(desk, "_NET_WM_PING");
        AWAIT(XCheckTypedWindowEvent(desk->display, DefaultRootWindow(desk->display), ClientMessage,
                                     &answer) &&
              (Window)answer.xclient.data.l[2] == desk->window);
    }
}

void desk_move(Desk *desk, Spot spot)
{
    Window child;
    XTranslateCoordinates(desk->display, desk->window, DefaultRootWindow(desk->display), spot.x,
                          spot.y, &spot.x, &spot.y, &child);
    XTestFakeMotionEvent(desk->display, -1, spot.x, spot.y, CurrentTime);
    XSync(desk->display, False);
}

void desk_button(Desk *desk, unsigned button, bool down)
{
    XTestFakeButtonEvent(desk->display, button, down, CurrentTime);
    XSync(desk->display, False);
}

void desk_click(Desk *desk, Spot spot, unsigned button)
{
    desk_move(desk, spot);
    desk_button(desk, button, true);
    desk_button(desk, button, false);
}

void desk_keycode(Desk *desk, unsigned code)
{
    XTestFakeKeyEvent(desk->display, code, True, CurrentTime);
    XTestFakeKeyEvent(desk->display, code, False, CurrentTime);
    XSync(desk->display, False);
}

void desk_key(Desk *desk, KeySym modifier, KeySym key)
{
    if (modifier)
        XTestFakeKeyEvent(desk->display, XKeysymToKeycode(desk->display, modifier), True,
                          CurrentTime);
    desk_keycode(desk, XKeysymToKeycode(desk->display, key));
    if (modifier)
        XTestFakeKeyEvent(desk->display, XKeysymToKeycode(desk->display, modifier), False,
                          CurrentTime);
    XSync(desk->display, False);
}

void desk_type(Desk *desk, const char *keys)
{
    static const char specials[] = "LRUDE\n\t";
    static const KeySym symbols[] = {XK_Left,   XK_Right,  XK_Up, XK_Down,
                                     XK_Escape, XK_Return, XK_Tab};
    for (; *keys; keys++) {
        const char *special = strchr(specials, *keys);
        desk_key(desk, NoSymbol, special ? symbols[special - specials] : (KeySym)*keys);
    }
}

void desk_await_title(Desk *desk, const char *rest)
{
    char title[128], expected[128];
    put_text(expected, sizeof expected, "XLightOff: %s", rest);
    const double give_up = clock_now() + PATIENCE;
    while (desk_property(desk, desk->window, "_NET_WM_NAME", title, sizeof title),
           strcmp(title, expected) != 0 && clock_now() < give_up)
        pause_briefly();
    assert_string_equal(title, expected);
}

void desk_offer(Desk *desk, const char *selection, const char *command)
{
    const Atom atom = XInternAtom(desk->display, selection, False);
    process_stop(desk->helper, SIGKILL);
    XSetSelectionOwner(desk->display, atom, None, CurrentTime);
    XSync(desk->display, False);
    assert_int_equal(process_run("(%s) >%s/offer", command, desk->folder), 0);
    desk->helper = process_start("exec xclip -quiet -selection %c %s/offer >/dev/null 2>&1",
                                 to_lower(*selection), desk->folder);
    AWAIT(XGetSelectionOwner(desk->display, atom) != None);
}

void desk_expect_copy(Desk *desk, const char *expected)
{
    char text[512];
    desk_key(desk, XK_Control_L, XK_c);
    desk_settle(desk);
    assert_int_equal(process_run("xclip -o -selection clipboard >%s/copied", desk->folder), 0);
    assert_string_equal(file_text(text, sizeof text, "%s/copied", desk->folder), expected);
}

bool desk_game_has_children(const Desk *desk)
{
    return process_run("pgrep -P %d >/dev/null", desk->game) == 0;
}
