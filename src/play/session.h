/* One player's sitting: the history, the profile, and the background work that the position calls
 * for. Every change is saved at once, so there is nothing to do on the way out. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/errand.h"
#include "play/inquiry.h"
#include "play/saved.h"

enum { SESSION_DESCRIPTORS = 3, NOTICE_SIZE = sizeof(Error){0}.text };

typedef enum { ADVICE_NONE, ADVICE_HINT, ADVICE_SOLVE } Advice;

/* Must not be moved. */
typedef struct {
    History history;
    Profile profile;
    Solver solver;
    double timeout;
    double reply_pause; /* how long the computer shows its move before making it */
    Random random;

    bool editing; /* clicks set single cells, and the computer waits */
    Advice advice;
    Inquiry par, solution;
    Errand errand;
    Request wanted_level; /* while it is being dealt */
    double reply_at;

    char notice[NOTICE_SIZE]; /* news for the player, until the next action */
    bool notice_is_warning;
    bool saving_failed;
} Session;

/* Loads what was saved. The history may still be empty afterwards. */
void session_open(Session *session, double timeout, uint64_t seed);
void session_close(Session *session);

static inline const Position *session_position(const Session *session)
{
    return &session->history.now;
}

/* NULL unless the engine has proved it. */
const Answer *session_par(const Session *session);

void session_notify(Session *session, bool warning, const char *format, ...) PRINTF_LIKE(3, 4);

/* After the history or the profile has been changed directly: saves, and starts the work due. */
void session_commit(Session *session);

/* Takes a step of the game, if it is legal. */
bool session_play(Session *session, const char *format, ...) PRINTF_LIKE(2, 3);
void session_press(Session *session, Cell cell);
void session_play_stones(Session *session, const char *verb, Stones stones);
void session_go_to(Session *session, size_t done);

void session_begin_lights(Session *session, const WindowBoard *board);
void session_begin_random(Session *session, const Rules *rules);
void session_begin_level(Session *session, int piece, int level);
void session_begin_stones(Session *session, const StonesSetup *setup, Stones stones);

void session_set_advice(Session *session, Advice advice);
void session_set_editing(Session *session, bool editing);

/* session_step is due when a descriptor (-1 if unused) is readable, or at the wake time. */
void session_descriptors(const Session *session, int descriptors[SESSION_DESCRIPTORS]);
double session_wake_time(const Session *session);
void session_step(Session *session);

/* When the work that the player is waiting for began, or NEVER if there is none. */
double session_busy_since(const Session *session);

#endif
