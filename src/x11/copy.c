#include "x11/copy.h"

#include <X11/Xatom.h>
#include <stdlib.h>
#include <string.h>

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

static bool convert(const Offer *offer, const Atoms *known, const XSelectionRequestEvent *request,
                    Atom target, Atom property)
{
    const Atom targets[] = {known->of[TARGETS],     known->of[MULTIPLE], known->of[TIMESTAMP],
                            known->of[UTF8_STRING], known->of[TEXT],     XA_STRING};
    Display *display = request->display;
    if (property == None)
        return false;
    if (target == known->of[TARGETS])
        XChangeProperty(display, request->requestor, property, XA_ATOM, 32, PropModeReplace,
                        (const unsigned char *)targets, (int)COUNT_OF(targets));
    else if (target == known->of[TIMESTAMP])
        XChangeProperty(display, request->requestor, property, XA_INTEGER, 32, PropModeReplace,
                        (const unsigned char *)&offer->since, 1);
    else if (target == known->of[UTF8_STRING] || target == known->of[TEXT] || target == XA_STRING)
        XChangeProperty(display, request->requestor, property,
                        target == known->of[TEXT] ? XA_STRING : target, 8, PropModeReplace,
                        (const unsigned char *)offer->text, (int)strlen(offer->text));
    else
        return false;
    return true;
}

/* The property lists pairs of a target and a property. A pair that fails is answered with None. */
static bool convert_multiple(const Offer *offer, const Atoms *known,
                             const XSelectionRequestEvent *request)
{
    Atom type = None;
    int format = 0;
    unsigned long count = 0, remaining = 0;
    unsigned char *data = NULL;
    if (request->property == None ||
        XGetWindowProperty(request->display, request->requestor, request->property, 0,
                           2L * MAX_PAIRS, False, AnyPropertyType, &type, &format, &count,
                           &remaining, &data) != Success)
        return false;

    const bool valid = format == 32 && remaining == 0;
    Atom *pairs = (Atom *)(void *)data;
    for (unsigned long i = 0; valid && i + 1 < count; i += 2)
        if (!convert(offer, known, request, pairs[i], pairs[i + 1]))
            pairs[i + 1] = None;
    if (valid)
        XChangeProperty(request->display, request->requestor, request->property, type, 32,
                        PropModeReplace, data, (int)count);
    if (data)
        XFree(data);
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
    const bool converted = owned && in_time &&
                           (request->target == known->of[MULTIPLE]
                                ? convert_multiple(offer, known, request)
                                : convert(offer, known, request, request->target, property));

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
