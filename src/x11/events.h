/* X events in, calls on the app out. */
#ifndef X11_EVENTS_H
#define X11_EVENTS_H

#include "x11/client.h"

void events_handle(Client *client, XEvent *event);

#endif
