/* From X's key events to our keys, whatever the layout and the lock keys. */
#ifndef X11_KEYS_H
#define X11_KEYS_H

#include <X11/Xlib.h>

/* A Key with its modifiers, or KEY_NONE. */
unsigned key_from_event(XKeyEvent *event);

#endif
