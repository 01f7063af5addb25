/* What the window may read of a session. */
#ifndef PLAY_SESSION_VIEW_H
#define PLAY_SESSION_VIEW_H

#include "play/background/analysis.h"
#include "play/background/roster.h"
#include "play/round.h"
#include "play/save/profile.h"
#include "play/teach/tutor.h"

enum { NOTICE_SIZE = sizeof(Error){0}.text };

/* News for the player, until the next action. */
typedef struct {
    char text[NOTICE_SIZE];
    bool is_error;
} Notice;

/* Its pointers last until the next call that takes the session. */
typedef struct {
    const Position *position, *start; /* NULL until there is a round */
    const Round *round, *earlier;     /* the second is NULL if this is the first */
    Position drawing; /* the last puzzle that the player drew; zeroed if there is none */
    const Profile *profile;
    bool can_undo, can_redo;
    bool won; /* the game is over, or the exercise done */
    bool helped, first_win, suggests_learn;

    bool editing;                 /* the computer waits, and a board's solution shows */
    bool playing_out, played_out; /* the solution is, or that is how the game was won */
    Advice advice;
    Analysis par;     /* of the start */
    Analysis current; /* of the position: advice, the computer's reply, or the mistake */
    Tutor tutor;

    Solver solver;
    bool solver_chosen;
    double timeout;
    Roster roster;

    Notice notice;
    char save_failure[NOTICE_SIZE]; /* "" unless there is unsaved progress */
} SessionView;

/* NULL unless the engine has proved it. */
const Answer *view_par(const SessionView *view);

/* When the work that the player is waiting for began, or NEVER if there is none. */
double view_busy_since(const SessionView *view);

/* Whether the board in play began as the last drawing. */
bool view_plays_drawing(const SessionView *view);

/* Whether a hint or a solution is on show, which counts against a win. */
bool view_shows_help(const SessionView *view);

#endif
