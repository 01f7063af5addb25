/* Fetching text from another program, whole or in pieces, without ever waiting for it. A transfer
 * is always taken to its end, since an owner that is left waiting may never serve anyone again. */
#ifndef X11_PASTE_H
#define X11_PASTE_H

#include "base/basics.h"
#include "x11/atoms.h"

enum { MAX_PASTE = 8 << 20 };

typedef struct {
    bool under_way, in_pieces, too_large;
    double heard_at; /* from the owner, last */
    unsigned char *bytes;
    size_t size, capacity;
} Transfer;

typedef struct {
    Window requestor; /* an unseen window that the text is sent to; None until one is needed */
    Transfer transfer;
    Atom next_selection; /* asked for and not yet begun, or None */
    Time next_time;
} Paste;

typedef enum { PASTE_PENDING, PASTE_COMPLETE, PASTE_EMPTY, PASTE_TOO_LARGE } PasteState;

/* It takes its turn after the transfer that is under way. */
void paste_request(Paste *paste, Atom selection, Time time);

/* Begins the transfer that was requested, if its turn has come. */
void paste_step(Paste *paste, Display *display, Window window, const Atoms *known);

/* When paste_step is next due, unless an event comes. */
double paste_wake_time(const Paste *paste);

/* Takes a SelectionNotify or a PropertyNotify. Unless it is pending, the transfer must be ended. */
PasteState paste_receive(Paste *paste, const Atoms *known, const XEvent *event);

/* Frees the bytes. */
void paste_end_transfer(Paste *paste);

#endif
