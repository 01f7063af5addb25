/* What comes from other programs, by a paste or a drop, on its way to the app. */
#ifndef X11_RECEIVE_H
#define X11_RECEIVE_H

#include "x11/client.h"

void receive_ask(Client *client, PasteRequest request);

/* Takes a SelectionNotify or a PropertyNotify. */
void receive_event(Client *client, XEvent *event);

/* Gives up a transfer that has stalled, and begins the next. It is due at paste_wake_time. */
void receive_step(Client *client);

#endif
