/* Fetching text from another program, whole or in pieces, without ever waiting for it. */
#ifndef X11_PASTE_H
#define X11_PASTE_H

#include "base/basics.h"
#include "x11/atoms.h"

enum { MAX_PASTE = 8 << 20 };

typedef struct {
    bool in_pieces, too_large;
    unsigned char *bytes;
    size_t size, capacity;
} Paste;

typedef enum { PASTE_PENDING, PASTE_COMPLETE, PASTE_EMPTY, PASTE_TOO_LARGE } PasteState;

void paste_request(Paste *paste, Display *display, Window window, const Atoms *known,
                   Atom selection, Time time);

/* Takes a SelectionNotify or a PropertyNotify. */
PasteState paste_receive(Paste *paste, const Atoms *known, const XEvent *event);

/* Frees the bytes, and is then ready for another request. */
void paste_reset(Paste *paste);

#endif
