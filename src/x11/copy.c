#include "x11/copy.h"

#include "x11/property.h"

#include <X11/Xatom.h>
#include <stdlib.h>

enum { MAX_PAIRS = 64 };

bool offer_text(Offer *offer, Display *display, Window window, const Atoms *known, char *text,
                Time time)
{
    free(offer->text);
    XSetSelectionOwner(display, known->of[CLIPBOARD], window, time);
    XSetSelectionOwner(display, XA_PRIMARY, window, time);
    *offer = (Offer){text, time, XGetSelectionOwner(display, known->of[CLIPBOARD]) == window,
                     XGetSelectionOwner(display, XA_PRIMARY) == window};
    return offer->owns_clipboard;
}

bool offer_hand_over(const Offer *offer, Display *display, Window window, const Atoms *known)
{
    /* No event says that the clipboard went with a destroyed window. */
    if (!offer->owns_clipboard || XGetSelectionOwner(display, known->of[CLIPBOARD]) != window)
        return false;
    const TextTargets texts = text_targets(known);
    const Atom save = known->of[SAVE_TARGETS];
    property_set_longs(display, window, save, XA_ATOM, texts.of, COUNT_OF(texts.of));
    XConvertSelection(display, known->of[CLIPBOARD_MANAGER], save, save, window, offer->since);
    return true;
}

static bool is_text(const TextTargets *texts, Atom target)
{
    for (size_t i = 0; i < COUNT_OF(texts->of); i++)
        if (texts->of[i] == target)
            return true;
    return false;
}

static bool convert(const Offer *offer, const Atoms *known, const XSelectionRequestEvent *request,
                    Atom target, Atom property)
{
    /* Listing SAVE_TARGETS tells a clipboard manager that it need do nothing until we quit. */
    const Atom others[] = {known->of[TARGETS], known->of[MULTIPLE], known->of[TIMESTAMP],
                           known->of[SAVE_TARGETS]};
    const TextTargets texts = text_targets(known);
    Display *display = request->display;
    const Window requestor = request->requestor;
    if (property == None)
        return false;
    if (target == known->of[TARGETS]) {
        property_set_longs(display, requestor, property, XA_ATOM, others, COUNT_OF(others));
        property_add_longs(display, requestor, property, XA_ATOM, texts.of, COUNT_OF(texts.of));
    } else if (target == known->of[TIMESTAMP]) {
        property_set_longs(display, requestor, property, XA_INTEGER, &offer->since, 1);
    } else if (target == known->of[SAVE_TARGETS]) {
        property_set_longs(display, requestor, property, known->of[NO_VALUE], NULL, 0);
    } else if (is_text(&texts, target)) {
        const Atom type = target == known->of[TEXT] ? XA_STRING : target;
        property_set_text(display, requestor, property, type, offer->text);
    } else {
        return false;
    }
    return true;
}

/* The property lists pairs of a target and a property. A target that fails is replaced by None. */
static bool convert_multiple(const Offer *offer, const Atoms *known,
                             const XSelectionRequestEvent *request)
{
    if (request->property == None)
        return false;
    const Property list = property_read(request->display, request->requestor, request->property,
                                        2L * MAX_PAIRS, false);
    const bool valid = list.format == 32 && !list.is_cut_short;
    if (valid) {
        Atom *pairs = (Atom *)(void *)list.data;
        for (unsigned long i = 0; i + 1 < list.count; i += 2)
            if (!convert(offer, known, request, pairs[i], pairs[i + 1]))
                pairs[i] = None;
        property_set_longs(request->display, request->requestor, request->property, list.type,
                           pairs, list.count);
    }
    XFree(list.data);
    return valid;
}

void offer_answer(const Offer *offer, const Atoms *known, const XSelectionRequestEvent *request)
{
    const Atom property =
        request->property != None ? request->property : request->target; /* old clients name none */
    /* The server's clock wraps at 32 bits. */
    const bool in_time =
        request->time == CurrentTime || (uint32_t)(request->time - offer->since) < UINT32_MAX / 2;
    const bool owned =
        request->selection == XA_PRIMARY ? offer->owns_primary : offer->owns_clipboard;
    bool converted = false;
    if (owned && in_time && request->target == known->of[MULTIPLE])
        converted = convert_multiple(offer, known, request);
    else if (owned && in_time)
        converted = convert(offer, known, request, request->target, property);

    XEvent reply = {.xselection = {SelectionNotify, .requestor = request->requestor,
                                   .selection = request->selection, .target = request->target,
                                   .property = converted ? property : None, .time = request->time}};
    XSendEvent(request->display, request->requestor, False, NoEventMask, &reply);
}

void offer_withdraw(Offer *offer, Atom selection)
{
    if (selection == XA_PRIMARY)
        offer->owns_primary = false;
    else
        offer->owns_clipboard = false;
}

void offer_free(Offer *offer)
{
    free(offer->text);
}
