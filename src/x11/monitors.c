/* Every server with several monitors lists them for Xinerama, even if it drives them by RandR.
 * That is one request, so it is sent from here and no further library is linked. */
#include "x11/monitors.h"

#include <X11/Xlibint.h>
#include <X11/extensions/panoramiXproto.h>
#include <limits.h>

enum { MAX_MONITORS = 64 };

/* Xlibint.h's macros expect the display to be called dpy. */
static size_t list_monitors(Display *dpy, xXineramaScreenInfo monitors[MAX_MONITORS])
{
    int opcode = 0, first_event = 0, first_error = 0;
    if (!XQueryExtension(dpy, PANORAMIX_PROTOCOL_NAME, &opcode, &first_event, &first_error))
        return 0;

    xXineramaQueryScreensReq *request = NULL;
    xXineramaQueryScreensReply reply;
    size_t count = 0;
    LockDisplay(dpy);
    GetReq(XineramaQueryScreens, request);
    request->reqType = (CARD8)opcode;
    request->panoramiXReqType = X_XineramaQueryScreens;
    if (_XReply(dpy, (xReply *)&reply, 0, False)) {
        const size_t words_each = sz_XineramaScreenInfo / 4;
        count = MIN(reply.length / words_each, MAX_MONITORS);
        _XRead(dpy, (char *)monitors, (long)(count * sz_XineramaScreenInfo));
        _XEatDataWords(dpy, reply.length - count * words_each);
    }
    UnlockDisplay(dpy);
    SyncHandle();
    return count;
}

static int distance_from(Rect rect, int x, int y)
{
    return abs(x - CLAMP(x, rect.x, rect.x + rect.width - 1)) +
           abs(y - CLAMP(y, rect.y, rect.y + rect.height - 1));
}

Rect whole_screen(Display *display)
{
    const int screen = DefaultScreen(display);
    return (Rect){0, 0, DisplayWidth(display, screen), DisplayHeight(display, screen)};
}

Rect monitor_nearest(Display *display, int x, int y)
{
    xXineramaScreenInfo monitors[MAX_MONITORS];
    const size_t count = list_monitors(display, monitors);
    Rect nearest = whole_screen(display);
    int least = INT_MAX;
    for (size_t i = 0; i < count; i++) {
        const Rect rect = {monitors[i].x_org, monitors[i].y_org, monitors[i].width,
                           monitors[i].height};
        if (distance_from(rect, x, y) < least) {
            least = distance_from(rect, x, y);
            nearest = rect;
        }
    }
    return nearest;
}
