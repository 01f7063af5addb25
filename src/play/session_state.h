/* The inside of a session, for session.c and session_steps.c, and what follows each change. */
#ifndef PLAY_SESSION_STATE_H
#define PLAY_SESSION_STATE_H

#include "play/save/store.h"
#include "play/session_view.h"

enum { PLAY_OUT_TICKS = 60 }; /* a longer solution takes several moves at each */

typedef struct Session Session;

struct Session {
    SessionView view;
    History history;
    Profile profile;
    Store *store;
    Random random;

    bool paced, unsaved;
    double move_at, save_at; /* of the computer's next move, and of a save that had to wait */
    size_t play_out_length;
};

/* Brings the view, the score and the background work in line with the history. */
void session_refresh(Session *session);

/* A failure shows in the view, and is tried again later. */
void session_save(Session *session);

/* Refreshes and saves. Every change of the history ends with this. */
void session_commit(Session *session);

/* Sets the time of the computer's next move: its reply, or one of a solution that is played out. */
void session_schedule_move(Session *session);

/* Makes that move, or the next few. It is in session_steps.c. */
void session_make_due_moves(Session *session);

#endif
