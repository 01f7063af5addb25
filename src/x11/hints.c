#include "x11/hints.h"

#include "base/memory.h"
#include "ui/paint/tile.h"
#include "x11/resources.h"

#include <X11/Xatom.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_WINDOW_PIXELS = 16384 };

bool geometry_is_valid(const char *geometry)
{
    int x = 0, y = 0;
    unsigned width = 1, height = 1;
    if (!geometry)
        return true;
    if (!XParseGeometry(geometry, &x, &y, &width, &height))
        return false;
    return MIN(width, height) > 0 && MAX(width, height) <= MAX_WINDOW_PIXELS;
}

XSizeHints hints_from_geometry(Display *display, const char *geometry, double scale,
                               const Profile *profile)
{
    const int screen_width = DisplayWidth(display, DefaultScreen(display)),
              screen_height = DisplayHeight(display, DefaultScreen(display));
    const int min_width = MIN((int)lround(MIN_SIDE * scale), screen_width),
              min_height = MIN((int)lround(MIN_SIDE * scale), screen_height);
    /* On a small screen, start small enough for the buttons to be on it. */
    const double fit =
        fmin(scale, fmin(0.9 * screen_height / DESIGN_HEIGHT, (double)screen_width / DESIGN_WIDTH));
    unsigned width = (unsigned)MAX(lround(DESIGN_WIDTH * fit), min_width),
             height = (unsigned)MAX(lround(DESIGN_HEIGHT * fit), min_height);
    int x = 0, y = 0;
    const int given = geometry ? XParseGeometry(geometry, &x, &y, &width, &height) : 0;
    if (!geometry) {
        width = (unsigned)MIN(profile_preference(profile, PREFER_WIDTH, (int)width), screen_width);
        height =
            (unsigned)MIN(profile_preference(profile, PREFER_HEIGHT, (int)height), screen_height);
    }
    /* A window manager would enlarge it too, but from a corner worked out for the smaller size. */
    width = MAX(width, (unsigned)min_width);
    height = MAX(height, (unsigned)min_height);

    static const int gravities[2][2] = {{NorthWestGravity, NorthEastGravity},
                                        {SouthWestGravity, SouthEastGravity}};
    return (XSizeHints){
        .flags = PMinSize | PWinGravity | (given & (WidthValue | HeightValue) ? USSize : PSize) |
                 (given & (XValue | YValue) ? USPosition : 0),
        .x = given & XNegative ? screen_width + x - (int)width : x,
        .y = given & YNegative ? screen_height + y - (int)height : y,
        .width = (int)width,
        .height = (int)height,
        .min_width = min_width,
        .min_height = min_height,
        .win_gravity = gravities[(given & YNegative) != 0][(given & XNegative) != 0],
    };
}

/* A property of format 32 is an array of long, however long that is. */
static void set_icon(Display *display, Window window, const Atoms *known)
{
    static const int sizes[] = {64, 32, 16};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const int count = 2 + sizes[i] * sizes[i];
        unsigned long *data = allocate((size_t)count, sizeof *data);
        Canvas icon = icon_paint(sizes[i]);
        data[0] = data[1] = (unsigned long)sizes[i];
        for (int at = 2; at < count; at++)
            data[at] = icon.pixels[at - 2];
        XChangeProperty(display, window, known->of[NET_WM_ICON], XA_CARDINAL, 32, PropModeAppend,
                        (unsigned char *)data, count);
        canvas_free(&icon);
        free(data);
    }
}

static void set_text(Display *display, Window window, Atom property, Atom type, const char *text)
{
    XChangeProperty(display, window, property, type, 8, PropModeReplace,
                    (const unsigned char *)text, (int)strlen(text));
}

Window hints_create_window(Display *display, const Atoms *known, XSizeHints *hints,
                           const char *instance)
{
    XSetWindowAttributes attributes = {
        .bit_gravity = NorthWestGravity, /* keep the picture while resizing, rather than flash */
        .event_mask = ExposureMask | StructureNotifyMask | KeyPressMask | ButtonPressMask |
                      ButtonReleaseMask | PointerMotionMask | EnterWindowMask | LeaveWindowMask,
    };
    const Window window =
        XCreateWindow(display, DefaultRootWindow(display), hints->x, hints->y,
                      (unsigned)hints->width, (unsigned)hints->height, 0, CopyFromParent,
                      InputOutput, CopyFromParent, CWBitGravity | CWEventMask, &attributes);

    const Atom protocols[] = {known->of[WM_DELETE_WINDOW], known->of[NET_WM_PING]};
    const long process = getpid();
    char host[256] = "";
    gethostname(host, sizeof host - 1);
    XSetWMNormalHints(display, window, hints);
    XSetWMHints(
        display, window,
        &(XWMHints){.flags = InputHint | StateHint, .input = True, .initial_state = NormalState});
    XSetClassHint(display, window, &(XClassHint){(char *)instance, RESOURCE_CLASS});
    XChangeProperty(display, window, known->of[WM_PROTOCOLS], XA_ATOM, 32, PropModeReplace,
                    (const unsigned char *)protocols, (int)COUNT_OF(protocols));
    XChangeProperty(display, window, known->of[NET_WM_PID], XA_CARDINAL, 32, PropModeReplace,
                    (const unsigned char *)&process, 1);
    set_text(display, window, XA_WM_CLIENT_MACHINE, XA_STRING, host);
    set_text(display, window, XA_WM_ICON_NAME, XA_STRING, RESOURCE_CLASS);
    set_icon(display, window, known);
    return window;
}

void hints_set_title(Display *display, Window window, const Atoms *known, const char *title)
{
    set_text(display, window, known->of[NET_WM_NAME], known->of[UTF8_STRING], title);
    set_text(display, window, XA_WM_NAME, XA_STRING, title);
}
