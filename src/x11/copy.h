/* Offering text to other programs, as CLIPBOARD and PRIMARY. */
#ifndef X11_COPY_H
#define X11_COPY_H

#include "base/basics.h"
#include "x11/atoms.h"

typedef struct {
    char *text; /* ASCII, and far too short to need sending in pieces */
    Time since;
    bool owns_clipboard, owns_primary;
} Offer;

/* Takes over the text. `time` is that of the event that asked. Returns whether it worked. */
bool offer_text(Offer *offer, Display *display, Window window, const Atoms *known, char *text,
                Time time);

/* Asks a clipboard manager to keep the text, if the clipboard is ours, and returns whether it did.
 * The requests that follow need answering until a SelectionNotify for CLIPBOARD_MANAGER comes; if
 * there is no manager, the server sends that at once. */
bool offer_hand_over(const Offer *offer, Display *display, Window window, const Atoms *known);

void offer_answer(const Offer *offer, const Atoms *known, const XSelectionRequestEvent *request);
void offer_withdraw(Offer *offer, Atom selection);
void offer_free(Offer *offer);

#endif
