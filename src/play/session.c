#include "play/session.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/string.h"
#include "play/drawing.h"
#include "play/session_state.h"

#include <stdarg.h>
#include <stdlib.h>

static const double RACE_TIMEOUT = 2; /* seconds */

void session_notify(Session *session, bool is_error, const char *format, ...)
{
    Notice *notice = &session->view.notice;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->is_error = is_error;
}

void session_dismiss_notice(Session *session)
{
    session->view.notice.text[0] = '\0';
}

const SessionView *session_view(const Session *session)
{
    return &session->view;
}

/* ---- Opening and closing ---- */

Session *session_open(const SessionOptions *options)
{
    Session *session = allocate(1, sizeof *session);
    SessionView *view = &session->view;
    Error error;
    session->store = store_new();
    session->random = (Random){options->seed};
    session->move_at = session->save_at = NEVER;
    if (!store_load(session->store, &session->profile, &session->history, &error)) {
        session_notify(session, true, "%s", error.text);
        complain("%s", error.text);
    }

    const char *saved = profile_solver(&session->profile);
    view->profile = &session->profile;
    drawing_load(&view->drawing, view->profile);
    view->timeout = options->timeout;
    view->solver = options->solver ? *options->solver : *solver_default();
    view->solver_chosen = options->solver != NULL;
    if (!options->solver && *saved)
        view->solver_chosen = solver_find(saved, &view->solver, &error);
    view->roster.given = view->solver;
    return session;
}

void session_resume(Session *session)
{
    if (session->history.count > 0)
        session_refresh(session);
    else
        session_open_origin(session, (Origin){ORIGIN_LEVEL, 0, 1});
}

void session_flush(Session *session)
{
    if (!session->unsaved)
        return;
    session->view.save_failure[0] = '\0'; /* so that a last failure is reported too */
    session_save(session);
}

void session_close(Session *session)
{
    session_flush(session);
    analysis_free(&session->view.par);
    analysis_free(&session->view.current);
    roster_close(&session->view.roster);
    position_free(&session->view.drawing);
    store_free(session->store);
    history_free(&session->history);
    profile_free(&session->profile);
    free(session);
}

/* ---- Help ---- */

void session_set_advice(Session *session, Advice advice)
{
    if (advice == ADVICE_SOLVE)
        solver_refresh(&session->view.solver);
    session->view.advice = advice;
    session_refresh(session);
}

void session_note_review(Session *session)
{
    profile_set_help(&session->profile, session->view.position->origin, true);
    session_save(session);
}

void session_settle(Session *session)
{
    analysis_settle(&session->view.current);
}

void session_play_out(Session *session, bool playing)
{
    Move move = 0;
    session->view.playing_out = playing;
    session->play_out_length = analysis_moves(&session->view.current, &move);
    session_schedule_move(session);
}

/* ---- All the solvers ---- */

void session_race(Session *session)
{
    SessionView *view = &session->view;
    const Position *position = position_is_over(view->position) ? view->start : view->position;
    roster_race(&view->roster, lights_puzzle_of(position),
                view->timeout > 0 ? fmin(view->timeout, RACE_TIMEOUT) : RACE_TIMEOUT);
}

void session_set_roster(Session *session, RosterMode mode)
{
    Roster *roster = &session->view.roster;
    if (mode == roster->mode)
        return;
    if (mode == ROSTER_CLOSED)
        roster_close(roster);
    else if (mode == ROSTER_LISTING)
        roster_list(roster);
    else
        session_race(session);
}

/* ---- Settings ---- */

void session_choose(Session *session, Preference preference, int value)
{
    session_update_profile(session); /* to outrank another window's choice, whatever the clock */
    profile_choose(&session->profile, preference, value);
    session_save(session);
}

void session_choose_solver(Session *session, const Solver *solver)
{
    session->view.solver = *solver;
    session->view.solver_chosen = true;
    session_update_profile(session);
    if (!solver->path) /* its name alone would not find it again */
        profile_choose_solver(&session->profile, solver->name);
    session_commit(session);
}

void session_note_size(Session *session, int width, int height)
{
    profile_choose(&session->profile, PREFER_WIDTH, width);
    profile_choose(&session->profile, PREFER_HEIGHT, height);
    session->unsaved = true;
}

void session_set_paced(Session *session, bool paced)
{
    session->paced = paced;
}

void session_finish_lesson(Session *session, int lesson)
{
    const Origin last = {ORIGIN_LESSON, lesson, lesson_last_exercise(lesson)};
    if (profile_result(&session->profile, last).merit != MERIT_OPEN)
        return;
    profile_add_result(&session->profile, last, (Result){MERIT_SOLVED, 0});
    session_save(session);
}

void session_update_profile(Session *session)
{
    store_update_profile(session->store, &session->profile);
    drawing_load(&session->view.drawing, &session->profile);
}

/* ---- Time ---- */

void session_descriptors(const Session *session, int descriptors[SESSION_DESCRIPTORS])
{
    descriptors[0] = analysis_descriptor(&session->view.par);
    descriptors[1] = analysis_descriptor(&session->view.current);
    descriptors[2] = roster_descriptor(&session->view.roster);
}

double session_wake_time(const Session *session)
{
    const SessionView *view = &session->view;
    const double analyses =
        fmin(analysis_wake_time(&view->par), analysis_wake_time(&view->current));
    const double own = fmin(session->move_at, session->save_at);
    return fmin(fmin(analyses, own), roster_wake_time(&view->roster));
}

static void report_failure(Session *session)
{
    SessionView *view = &session->view;
    Error error;
    if (analysis_explain_fault(&view->current, &error))
        session_notify(session, true, "%s", error.text);
    if (view->current.state == ANALYSIS_FAILED)
        view->advice = ADVICE_NONE;
}

void session_step(Session *session)
{
    SessionView *view = &session->view;
    const bool par_came = analysis_step(&view->par), came = analysis_step(&view->current);
    const bool was_helped = view->helped;
    roster_step(&view->roster);
    if (came)
        report_failure(session);
    const bool help_is_new = view_shows_help(view) && !was_helped;
    if (par_came || came || help_is_new)
        session_refresh(session);

    /* A par that comes after the win may turn its result into one at par. */
    const bool result_changed = par_came && view->won && view->position->origin.kind != ORIGIN_NONE;
    if (clock_now() >= session->move_at)
        session_make_due_moves(session);
    else if (clock_now() >= session->save_at || view->helped != was_helped || result_changed)
        session_save(session);
}
