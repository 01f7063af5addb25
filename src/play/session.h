/* One window's game: the history, the profile, the saved files and the background work that the
 * position calls for. The window reads a view of it and sends it actions. Each action is saved at
 * once. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/session_view.h"

enum { SESSION_DESCRIPTORS = 3 };

typedef struct Session Session;

typedef struct {
    double timeout;
    uint64_t seed;
    const Solver *solver; /* NULL for the saved choice */
} SessionOptions;

/* Loads what was saved. The caller then begins a round, or else calls session_resume. */
Session *session_open(const SessionOptions *options);

/* Goes on with the last game, or on the very first start opens level 1. */
void session_resume(Session *session);

/* Saves what is not yet saved, with a last try if saving has been failing. */
void session_flush(Session *session);
void session_close(Session *session);

const SessionView *session_view(const Session *session);

/* ---- Rounds. The session takes over any position that it is given. ---- */

void session_begin(Session *session, Position position);

/* The same, in the editor, and as the last drawing. */
void session_begin_drawing(Session *session, Position position);

/* Goes back to an unfinished round on that board, or a day's won one, or else begins one. */
void session_open_origin(Session *session, Origin origin);

/* A new game of the same sort. The position stays the caller's. */
void session_deal(Session *session, const Position *like);

/* The next level, challenge or exercise, or else a new game. */
void session_next(Session *session);

/* ---- Steps ---- */

/* Does nothing after a win, or if the move is against the rules. */
void session_move(Session *session, Move move);

/* Adds or rubs out a pencil mark. */
void session_pencil(Session *session, Move move);

/* To amend is to replace the last edit, so that one undo takes back a whole stroke. A level or
 * the like is left as it is, and its edit begins a round. */
void session_edit(Session *session, Position position, bool amend);

/* After a win, it begins a round. Before any move, it rubs out the pencil marks. */
void session_restart(Session *session);
void session_undo(Session *session);
void session_redo(Session *session);

/* To the round before, even if this one has steps to undo. */
void session_go_earlier(Session *session);

/* Undoes moves until so many are left. */
void session_go_back(Session *session, int moves);

/* ---- Help ---- */

void session_set_advice(Session *session, Advice advice);

/* Editing a drawing that has been played goes back to it as it was drawn. */
void session_set_editing(Session *session, bool editing);

/* A review gives the shortest way away, so it counts as help with the board's next win. */
void session_note_review(Session *session);

/* Ends a long search with the best that it has found. */
void session_settle(Session *session);

/* Starts or stops making the moves of the solution on show. */
void session_play_out(Session *session, bool playing);

/* ---- All the solvers ---- */

/* Does nothing if the roster is in that mode already. */
void session_set_roster(Session *session, RosterMode mode);

/* Begins anew, on the board in play, or on its start once it is won. Only for Lights Out. */
void session_race(Session *session);

/* ---- Settings ---- */

void session_choose(Session *session, Preference preference, int value);
void session_choose_solver(Session *session, const Solver *solver);

/* Saved along with the next change, or on the way out. */
void session_note_size(Session *session, int width, int height);

/* Whether the computer takes its time over moves, so that they can be watched. */
void session_set_paced(Session *session, bool paced);

/* Records a lesson that is played outside any round. */
void session_finish_lesson(Session *session, int lesson);

/* Takes in what other windows have won. */
void session_update_profile(Session *session);

void session_notify(Session *session, bool is_error, const char *format, ...) PRINTF_LIKE(3, 4);
void session_dismiss_notice(Session *session);

/* ---- Time ---- */

/* session_step is due when a descriptor (-1 if unused) is readable, or at the wake time. */
void session_descriptors(const Session *session, int descriptors[SESSION_DESCRIPTORS]);
double session_wake_time(const Session *session);
void session_step(Session *session);

#endif
