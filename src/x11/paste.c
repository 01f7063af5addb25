#include "x11/paste.h"

#include "base/clock.h"
#include "base/memory.h"

#include <X11/Xatom.h>
#include <stdlib.h>
#include <string.h>

/* How long a silent owner may hold up the next paste, in seconds. */
static const double OWNER_PATIENCE = 2;

void paste_end_transfer(Paste *paste)
{
    free(paste->transfer.bytes);
    paste->transfer = (Transfer){0};
}

void paste_request(Paste *paste, Atom selection, Time time)
{
    paste->next_selection = selection;
    paste->next_time = time;
}

double paste_wake_time(const Paste *paste)
{
    if (paste->next_selection == None)
        return NEVER;
    return paste->transfer.under_way ? paste->transfer.heard_at + OWNER_PATIENCE : 0;
}

void paste_step(Paste *paste, Display *display, Window window, const Atoms *known)
{
    if (clock_now() < paste_wake_time(paste))
        return;
    /* An owner that fell silent may yet answer. The next request gets a new window, so that the
     * two texts are not mixed. */
    if (paste->requestor == None || paste->transfer.under_way)
        paste->requestor =
            XCreateWindow(display, window, 0, 0, 1, 1, 0, 0, InputOnly, CopyFromParent, CWEventMask,
                          &(XSetWindowAttributes){.event_mask = PropertyChangeMask});
    paste_end_transfer(paste);
    paste->transfer = (Transfer){.under_way = true, .heard_at = clock_now()};
    XConvertSelection(display, paste->next_selection, text_targets(known).of[0], known->of[PASTED],
                      paste->requestor, paste->next_time);
    paste->next_selection = None;
}

/* Deleting the property asks for the next piece. */
static PasteState take_property(Transfer *transfer, const Atoms *known, Display *display,
                                Window window)
{
    Atom type = None;
    int format = 0;
    unsigned long count = 0, remaining = 0;
    unsigned char *data = NULL;
    if (XGetWindowProperty(display, window, known->of[PASTED], 0, MAX_PASTE / 4, True,
                           AnyPropertyType, &type, &format, &count, &remaining, &data) != Success ||
        type == None)
        return transfer->in_pieces ? PASTE_PENDING : PASTE_EMPTY;
    if (remaining > 0)
        XDeleteProperty(display, window, known->of[PASTED]);

    transfer->in_pieces |= type == known->of[INCR];
    transfer->too_large |= remaining > 0 || transfer->size + count > MAX_PASTE;
    if (format == 8 && count > 0 && !transfer->too_large) {
        transfer->bytes = reserve(transfer->bytes, &transfer->capacity, transfer->size + count, 1);
        memcpy(transfer->bytes + transfer->size, data, count);
        transfer->size += count;
    }
    XFree(data);
    if (transfer->in_pieces && (count > 0 || type == known->of[INCR]))
        return PASTE_PENDING;
    if (transfer->too_large)
        return PASTE_TOO_LARGE;
    return transfer->size > 0 ? PASTE_COMPLETE : PASTE_EMPTY;
}

static PasteState ask_for_next_target(const Atoms *known, const XSelectionEvent *refusal)
{
    const TextTargets targets = text_targets(known);
    for (size_t i = 1; i < COUNT_OF(targets.of); i++) {
        if (targets.of[i - 1] == refusal->target) {
            XConvertSelection(refusal->display, refusal->selection, targets.of[i],
                              known->of[PASTED], refusal->requestor, refusal->time);
            return PASTE_PENDING;
        }
    }
    return PASTE_EMPTY;
}

PasteState paste_receive(Paste *paste, const Atoms *known, const XEvent *event)
{
    Transfer *transfer = &paste->transfer;
    Display *display = event->xany.display;
    const Window window = event->xany.window;
    const bool is_answer = event->type == SelectionNotify;
    const bool is_piece = !is_answer && event->xproperty.atom == known->of[PASTED] &&
                          event->xproperty.state == PropertyNewValue;
    if (!is_answer && !is_piece)
        return PASTE_PENDING;
    if (window != paste->requestor) {
        if (is_piece) /* from an owner that we gave up on: let it finish */
            XDeleteProperty(display, window, known->of[PASTED]);
        return PASTE_PENDING;
    }
    /* First comes the answer, and then only pieces. */
    const bool is_awaited = transfer->in_pieces ? is_piece : is_answer;
    if (!transfer->under_way || !is_awaited)
        return PASTE_PENDING;

    transfer->heard_at = clock_now();
    if (is_answer && event->xselection.property == None)
        return ask_for_next_target(known, &event->xselection);
    return take_property(transfer, known, display, window);
}
