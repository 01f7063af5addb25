/* The position as text, to and from the clipboard, and from a dropped file. */
#ifndef PLAY_TRANSFER_H
#define PLAY_TRANSFER_H

#include "play/session.h"

enum { MAX_TRANSFER = 8 << 20 }; /* bytes that are pasted, or read from a dropped file */

/* Whether a day's board is won, so that a copy is a line to share instead of the dark board. */
bool transfer_shares_result(const SessionView *view);

/* The caller frees it. */
char *transfer_copy(const Session *session);

/* Begins a round from a board or a Stones position. A board whose lit symbol is a guess opens in
 * the editor. A bad text changes nothing but the notice. */
bool transfer_paste(Session *session, const void *bytes, size_t size);

/* The same, with `done` in place of "Pasted" in the notice. A failure is the caller's to tell. */
bool transfer_take(Session *session, const void *bytes, size_t size, const char *done,
                   Error *error);

/* Refuses a position that is too large for the window. */
bool check_window_side(int side, Error *error);

#endif
