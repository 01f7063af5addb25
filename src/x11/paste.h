/* Fetching text from another program, whole or in pieces, without ever waiting for it. A transfer
 * is always taken to its end, since an owner that is left waiting may never serve anyone again. */
#ifndef X11_PASTE_H
#define X11_PASTE_H

#include "play/transfer.h"
#include "x11/atoms.h"

typedef struct {
    Atom selection; /* or None */
    Time time;
    Window dropped_by; /* for a drop, whose list of files is wanted; None for text */
} PasteRequest;

typedef struct {
    bool under_way, in_pieces, too_large;
    double heard_at; /* from the owner, last */
    Window dropped_by;
    unsigned char *bytes;
    size_t size, capacity;
} Transfer;

typedef struct {
    Window requestor; /* an unseen window that the text is sent to; None until one is needed */
    Transfer transfer;
    PasteRequest next; /* it takes its turn after the transfer that is under way */
} Paste;

typedef enum {
    PASTE_PENDING,
    PASTE_COMPLETE,
    PASTE_EMPTY,
    PASTE_TOO_LARGE,
    PASTE_STALLED
} PasteState;

/* Begins the transfer that was requested, unless one is under way. */
void paste_begin_next(Paste *paste, Display *display, const Atoms *known);

/* Returns true if the owner has been silent for too long. The transfer must then be ended. */
bool paste_give_up(Paste *paste);

/* When one of those two is next due, unless an event comes. */
double paste_wake_time(const Paste *paste);

/* Takes a SelectionNotify or a PropertyNotify. Unless it is pending, the transfer must be ended. */
PasteState paste_receive(Paste *paste, const Atoms *known, const XEvent *event);

/* Frees the bytes. */
void paste_end_transfer(Paste *paste);

#endif
