#include "x11/paste.h"

#include "base/memory.h"

#include <X11/Xatom.h>
#include <stdlib.h>
#include <string.h>

void paste_reset(Paste *paste)
{
    free(paste->bytes);
    *paste = (Paste){0};
}

void paste_request(Paste *paste, Display *display, Window window, const Atoms *known,
                   Atom selection, Time time)
{
    paste_reset(paste);
    XConvertSelection(display, selection, known->of[UTF8_STRING], known->of[PASTED], window, time);
}

/* Deleting the property asks for the next piece. Too much text is still fetched to its end, and
 * dropped, since an owner that is left waiting may never serve anyone again. */
static PasteState take_property(Paste *paste, const Atoms *known, Display *display, Window window)
{
    Atom type = None;
    int format = 0;
    unsigned long count = 0, remaining = 0;
    unsigned char *data = NULL;
    if (XGetWindowProperty(display, window, known->of[PASTED], 0, MAX_PASTE / 4, True,
                           AnyPropertyType, &type, &format, &count, &remaining, &data) != Success ||
        type == None)
        return PASTE_PENDING;
    if (remaining > 0)
        XDeleteProperty(display, window, known->of[PASTED]);

    paste->in_pieces |= type == known->of[INCR];
    paste->too_large |= remaining > 0 || paste->size + count > MAX_PASTE;
    if (format == 8 && !paste->too_large) {
        paste->bytes = reserve(paste->bytes, &paste->capacity, paste->size + count, 1);
        memcpy(paste->bytes + paste->size, data, count);
        paste->size += count;
    }
    XFree(data);
    if (paste->in_pieces && (count > 0 || type == known->of[INCR]))
        return PASTE_PENDING;
    return paste->too_large ? PASTE_TOO_LARGE : paste->size > 0 ? PASTE_COMPLETE : PASTE_EMPTY;
}

PasteState paste_receive(Paste *paste, const Atoms *known, const XEvent *event)
{
    if (event->type == PropertyNotify) {
        const bool piece = paste->in_pieces && event->xproperty.atom == known->of[PASTED] &&
                           event->xproperty.state == PropertyNewValue;
        return piece ? take_property(paste, known, event->xany.display, event->xany.window)
                     : PASTE_PENDING;
    }
    const XSelectionEvent *notice = &event->xselection;
    if (notice->property != None)
        return take_property(paste, known, notice->display, notice->requestor);
    if (notice->target != known->of[UTF8_STRING])
        return PASTE_EMPTY;
    XConvertSelection(notice->display, notice->selection, XA_STRING, known->of[PASTED],
                      notice->requestor, notice->time);
    return PASTE_PENDING;
}
