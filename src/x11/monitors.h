/* The parts of the screen that monitors show. With monitors of unequal size, some parts are on
 * none. */
#ifndef X11_MONITORS_H
#define X11_MONITORS_H

#include "ui/rect.h"

#include <X11/Xlib.h>

Rect whole_screen(Display *display);

/* The monitor that is nearest to a point, or the whole screen if the server lists none. */
Rect monitor_nearest(Display *display, int x, int y);

#endif
