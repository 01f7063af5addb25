#include "x11/hints.h"

#include "base/memory.h"
#include "ui/paint/icon.h"
#include "x11/monitors.h"
#include "x11/property.h"
#include "x11/resources.h"

#include <X11/Xatom.h>
#include <math.h>
#include <stdlib.h>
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

/* What -geometry says. */
typedef struct {
    int given; /* XParseGeometry's flags */
    int x, y;
    unsigned width, height;
} Geometry;

/* The rectangle from whose edges the offsets count. That is the screen, unless the corner that they
 * name is in a part of it that no monitor shows. Then it is the nearest monitor. */
static Rect area_for(Display *display, const Geometry *geometry)
{
    const Rect screen = whole_screen(display);
    const int x = geometry->x + (geometry->given & XNegative ? screen.width - 1 : 0),
              y = geometry->y + (geometry->given & YNegative ? screen.height - 1 : 0);
    if (!(geometry->given & (XValue | YValue)) || !rect_contains(screen, x, y))
        return screen;
    const Rect monitor = monitor_nearest(display, x, y);
    return rect_contains(monitor, x, y) ? screen : monitor;
}

/* On a small screen, the window starts small enough for the buttons to be on it. */
static void choose_size(XSizeHints *hints, const Geometry *geometry, Rect area, double scale,
                        const Profile *profile)
{
    const double fit =
        fmin(scale, fmin(0.9 * area.height / DESIGN_HEIGHT, (double)area.width / DESIGN_WIDTH));
    int width = (int)lround(DESIGN_WIDTH * fit), height = (int)lround(DESIGN_HEIGHT * fit);
    if (!geometry->given) {
        width = MIN(profile_preference(profile, PREFER_WIDTH, width), area.width);
        height = MIN(profile_preference(profile, PREFER_HEIGHT, height), area.height);
    }
    hints->min_width = MIN((int)lround(MIN_SIDE * scale), area.width);
    hints->min_height = MIN((int)lround(MIN_SIDE * scale), area.height);

    /* A window manager would enlarge it too, but from a corner worked out for the smaller size. */
    hints->width =
        MAX(geometry->given & WidthValue ? (int)geometry->width : width, hints->min_width);
    hints->height =
        MAX(geometry->given & HeightValue ? (int)geometry->height : height, hints->min_height);
}

/* The corner from which the offsets count. */
static int gravity_of(int given)
{
    if (given & YNegative)
        return given & XNegative ? SouthEastGravity : SouthWestGravity;
    return given & XNegative ? NorthEastGravity : NorthWestGravity;
}

XSizeHints hints_from_geometry(Display *display, const char *text, double scale,
                               const Profile *profile)
{
    Geometry geometry = {0};
    if (text)
        geometry.given =
            XParseGeometry(text, &geometry.x, &geometry.y, &geometry.width, &geometry.height);
    const int given = geometry.given;
    const Rect area = area_for(display, &geometry);
    XSizeHints hints = {
        .flags = PMinSize | PWinGravity | (given & (WidthValue | HeightValue) ? USSize : PSize) |
                 (given & (XValue | YValue) ? USPosition : 0),
        .win_gravity = gravity_of(given),
    };
    choose_size(&hints, &geometry, area, scale, profile);
    hints.x = area.x + geometry.x + (given & XNegative ? area.width - hints.width : 0);
    hints.y = area.y + geometry.y + (given & YNegative ? area.height - hints.height : 0);
    const Rect screen = whole_screen(display);
    const bool is_one_monitor = area.width < screen.width || area.height < screen.height;
    if (is_one_monitor) {
        hints.x = MAX(MIN(hints.x, area.x + area.width - hints.width), area.x);
        hints.y = MAX(MIN(hints.y, area.y + area.height - hints.height), area.y);
    }
    return hints;
}

/* Each size is its width and height, and then its pixels. */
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
        property_add_longs(display, window, known->of[NET_WM_ICON], XA_CARDINAL, data,
                           (size_t)count);
        canvas_free(&icon);
        free(data);
    }
}

Window hints_create_window(Display *display, const Atoms *known, XSizeHints *hints,
                           const char *instance)
{
    XSetWindowAttributes attributes = {
        .bit_gravity = NorthWestGravity, /* keep the picture while resizing, rather than flash */
        .event_mask = ExposureMask | StructureNotifyMask | KeyPressMask | KeyReleaseMask |
                      FocusChangeMask | ButtonPressMask | ButtonReleaseMask | PointerMotionMask |
                      EnterWindowMask | LeaveWindowMask,
    };
    const Window window =
        XCreateWindow(display, DefaultRootWindow(display), hints->x, hints->y,
                      (unsigned)hints->width, (unsigned)hints->height, 0, CopyFromParent,
                      InputOutput, CopyFromParent, CWBitGravity | CWEventMask, &attributes);

    const Atom protocols[] = {known->of[WM_DELETE_WINDOW], known->of[NET_WM_PING]};
    const unsigned long process = (unsigned long)getpid();
    char host[256] = "";
    gethostname(host, sizeof host - 1);
    XSetWMNormalHints(display, window, hints);
    XSetWMHints(
        display, window,
        &(XWMHints){.flags = InputHint | StateHint, .input = True, .initial_state = NormalState});
    XSetClassHint(display, window, &(XClassHint){(char *)instance, RESOURCE_CLASS});
    property_set_longs(display, window, known->of[WM_PROTOCOLS], XA_ATOM, protocols,
                       COUNT_OF(protocols));
    property_set_longs(display, window, known->of[NET_WM_PID], XA_CARDINAL, &process, 1);
    property_set_text(display, window, XA_WM_CLIENT_MACHINE, XA_STRING, host);
    property_set_text(display, window, XA_WM_ICON_NAME, XA_STRING, RESOURCE_CLASS);
    set_icon(display, window, known);
    return window;
}

bool hints_size_is_normal(Display *display, Window window, const Atoms *known)
{
    enum { MOST_STATES = 64 };
    const Property list =
        property_read(display, window, known->of[NET_WM_STATE], MOST_STATES, false);
    const Atom *states = (const Atom *)(void *)list.data;
    bool is_normal = true;
    for (size_t i = 0; list.format == 32 && i < list.count; i++)
        is_normal &= states[i] != known->of[MAXIMIZED_VERT] &&
                     states[i] != known->of[MAXIMIZED_HORZ] && states[i] != known->of[FULLSCREEN];
    XFree(list.data);
    return is_normal;
}

void hints_set_title(Display *display, Window window, const Atoms *known, const char *title)
{
    property_set_text(display, window, known->of[NET_WM_NAME], known->of[UTF8_STRING], title);
    property_set_text(display, window, XA_WM_NAME, XA_STRING, title);
}
