/* All that we keep for our one window. */
#ifndef X11_CLIENT_H
#define X11_CLIENT_H

#include "ui/app.h"
#include "x11/copy.h"
#include "x11/paste.h"
#include "x11/surface.h"

typedef struct {
    Display *display;
    Window window;
    Atoms known;
    App app;
    Surface surface;
    Offer offer;
    Paste paste;
    char title[128];
    unsigned held_key; /* its code, or 0 */
    double resized_at; /* NEVER unless the new size has yet to be remembered */
    bool exposed;      /* at least once, so that there is a window to draw in */
    bool is_tiled; /* it was enlarged before that. Most tiling window managers give no other sign */
    bool done;
} Client;

#endif
