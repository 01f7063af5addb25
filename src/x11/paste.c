#include "x11/paste.h"

#include "base/clock.h"
#include "base/memory.h"
#include "x11/property.h"

#include <X11/Xatom.h>
#include <stdlib.h>
#include <string.h>

/* How long an owner may be silent, in seconds: at all, and if it holds up the next paste. */
static const double PATIENCE = 5, PATIENCE_IN_A_QUEUE = 2;

void paste_end_transfer(Paste *paste)
{
    free(paste->transfer.bytes);
    paste->transfer = (Transfer){0};
}

double paste_wake_time(const Paste *paste)
{
    const bool is_queued = paste->next.selection != None;
    if (paste->transfer.under_way)
        return paste->transfer.heard_at + (is_queued ? PATIENCE_IN_A_QUEUE : PATIENCE);
    return is_queued ? 0 : NEVER;
}

bool paste_give_up(Paste *paste)
{
    if (!paste->transfer.under_way || clock_now() < paste_wake_time(paste))
        return false;
    /* The owner may yet answer. The next request gets a new window, so that the two texts are not
     * mixed. */
    paste->requestor = None;
    return true;
}

/* A child of the root: Xwayland's window manager watches only those for the deletions that call
 * for the next piece. */
static Window new_requestor(Display *display)
{
    return XCreateWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, InputOnly,
                         CopyFromParent, CWEventMask,
                         &(XSetWindowAttributes){.event_mask = PropertyChangeMask});
}

void paste_begin_next(Paste *paste, Display *display, const Atoms *known)
{
    const PasteRequest request = paste->next;
    if (request.selection == None || paste->transfer.under_way)
        return;
    if (paste->requestor == None)
        paste->requestor = new_requestor(display);
    paste->next = (PasteRequest){None};
    paste->transfer =
        (Transfer){.under_way = true, .heard_at = clock_now(), .dropped_by = request.dropped_by};
    const Atom target = request.dropped_by ? known->of[URI_LIST] : text_targets(known).of[0];
    XConvertSelection(display, request.selection, target, known->of[PASTED], paste->requestor,
                      request.time);
}

/* Deleting the property asks for the next piece. */
static PasteState take_property(Transfer *transfer, const Atoms *known, Display *display,
                                Window window)
{
    const Property piece =
        property_read(display, window, known->of[PASTED], MAX_TRANSFER / 4, true);
    if (piece.type == None)
        return transfer->in_pieces ? PASTE_PENDING : PASTE_EMPTY;
    if (piece.is_cut_short)
        XDeleteProperty(display, window, known->of[PASTED]);

    const bool announces_pieces = piece.type == known->of[INCR];
    const size_t size = transfer->size + piece.count;
    transfer->in_pieces |= announces_pieces;
    transfer->too_large |= piece.is_cut_short || size > MAX_TRANSFER;
    if (piece.format == 8 && piece.count > 0 && !transfer->too_large) {
        transfer->bytes = reserve(transfer->bytes, &transfer->capacity, size, 1);
        memcpy(transfer->bytes + transfer->size, piece.data, piece.count);
        transfer->size = size;
    }
    XFree(piece.data);
    if (announces_pieces || (transfer->in_pieces && piece.count > 0)) /* an empty one is the last */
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
