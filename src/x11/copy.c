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

static void put_atoms(Display *display, Window window, Atom property, int mode, const Atom *atoms,
                      size_t count)
{
    XChangeProperty(display, window, property, XA_ATOM, 32, mode, (const unsigned char *)atoms,
                    (int)count);
}

bool offer_hand_over(const Offer *offer, Display *display, Window window, const Atoms *known)
{
    /* No event says that the clipboard went with a destroyed window. */
    if (!offer->owns_clipboard || XGetSelectionOwner(display, known->of[CLIPBOARD]) != window)
        return false;
    const TextTargets texts = text_targets(known);
    const Atom save = known->of[SAVE_TARGETS];
    put_atoms(display, window, save, PropModeReplace, texts.of, COUNT_OF(texts.of));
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
        put_atoms(display, requestor, property, PropModeReplace, others, COUNT_OF(others));
        put_atoms(display, requestor, property, PropModeAppend, texts.of, COUNT_OF(texts.of));
    } else if (target == known->of[TIMESTAMP]) {
        XChangeProperty(display, requestor, property, XA_INTEGER, 32, PropModeReplace,
                        (const unsigned char *)&offer->since, 1);
    } else if (target == known->of[SAVE_TARGETS]) {
        XChangeProperty(display, requestor, property, known->of[NO_VALUE], 32, PropModeReplace,
                        NULL, 0);
    } else if (is_text(&texts, target)) {
        XChangeProperty(display, requestor, property,
                        target == known->of[TEXT] ? XA_STRING : target, 8, PropModeReplace,
                        (const unsigned char *)offer->text, (int)strlen(offer->text));
    } else {
        return false;
    }
    return true;
}

/* The property lists pairs of a target and a property. A target that fails is replaced by None. */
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
            pairs[i] = None;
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
