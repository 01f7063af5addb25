#include "play/session.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/string.h"
#include "play/dealer.h"
#include "play/save/store.h"

#include <stdarg.h>
#include <stdlib.h>

enum { PLAY_OUT_TICKS = 60 }; /* a longer solution takes several moves at each */

static const double REPLY_PAUSE = 0.8, SAVE_RETRY = 3, FIRST_SAVE_DELAY = 0.1;
static const double RACE_TIMEOUT = 2;
static const double PLAY_OUT_TIME = 3, SLOWEST_TICK = 0.25;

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

const Answer *view_par(const SessionView *view)
{
    return analysis_par(&view->par);
}

double view_busy_since(const SessionView *view)
{
    return view->current.state == ANALYSIS_RUNNING ? view->current.started_at : NEVER;
}

/* ---- What follows every change ---- */

static void save(Session *session)
{
    char *failure = session->view.save_failure;
    Error error;
    const bool saved = store_save(session->store, &session->profile, &session->history, &error);
    const char *folder = store_folder(session->store); /* too long for the window's one line */
    if (!saved && !*failure)
        complain("%s%s%s", error.text, *folder ? " in " : "", folder);
    put_text(failure, NOTICE_SIZE, "%s", saved ? "" : error.text);
    session->save_at = saved ? NEVER : clock_now() + SAVE_RETRY;
    session->unsaved = !saved;
}

static void start_work(Session *session)
{
    SessionView *view = &session->view;
    const Analyst *analyst = analyst_for(view->position);
    const Topic topic = analyst->choose_topic(view->position, view->advice, view->editing);
    analysis_ask(&view->par, view->start,
                 (Question){view->editing ? TOPIC_NONE : analyst->topic_of_start});
    analysis_ask(&view->current, view->position,
                 (Question){view->tutor.exercise && !view->editing ? TOPIC_NONE : topic,
                            &view->solver, view->timeout});
}

/* The computer moves when it has its reply, or for the player in a solution that is played out. */
static void schedule_move(Session *session)
{
    SessionView *view = &session->view;
    Move move = 0;
    view->playing_out &=
        analysis_has(&view->current, TOPIC_SOLUTION) && analysis_moves(&view->current, &move) > 0;
    const double tick = PLAY_OUT_TIME / (double)CLAMP(session->play_out_length, 1, PLAY_OUT_TICKS);
    const double pause = view->playing_out ? fmin(tick, SLOWEST_TICK) : REPLY_PAUSE;
    if (!view->playing_out && !analysis_has(&view->current, TOPIC_REPLY))
        session->move_at = NEVER;
    else if (isinf(session->move_at))
        session->move_at = clock_now() + (session->paced ? pause : 0);
}

static bool shows_help(const SessionView *view)
{
    const Analysis *analysis = &view->current;
    if (analysis->topic == TOPIC_REPLY || analysis->topic == TOPIC_MISTAKE)
        return false;
    return analysis->state == ANALYSIS_DONE || analysis_has_preview(analysis);
}

static void keep_score(Session *session)
{
    SessionView *view = &session->view;
    Round *round = history_round(&session->history);
    const Origin origin = view->position->origin;
    if (shows_help(view) && !view->won) {
        round_note_help(round);
        profile_set_help(&session->profile, origin, true);
    }
    view->helped = round->helped;
    if (view->won && origin.kind != ORIGIN_NONE) {
        const Answer *par = view_par(view);
        const int moves = view->position->moves;
        const Merit merit = round->helped                          ? MERIT_HELPED
                            : par && par->presses == (size_t)moves ? MERIT_AT_PAR
                                                                   : MERIT_SOLVED;
        profile_add_result(&session->profile, origin, (Result){merit, moves});
    }
    view->first_win = profile_first_win(&session->profile) == round->began;
}

/* Brings the view and the background work in line with the history. */
static void refresh(Session *session)
{
    SessionView *view = &session->view;
    const Round *round = history_round(&session->history);
    view->position = round_position(round);
    view->start = round_start(round);
    view->editing = round->editing;
    view->can_undo = history_can_undo(&session->history);
    view->can_redo = history_can_redo(&session->history);
    view->tutor = tutor_follow(round);
    view->won = view->tutor.exercise ? !view->tutor.task : position_is_over(view->position);
    view->played_out = view->won && (view->played_out || view->playing_out);
    if (view->won)
        view->advice = ADVICE_NONE;
    start_work(session);
    schedule_move(session);
    keep_score(session);
}

/* A window's first picture does not wait for the disk. */
static void commit(Session *session)
{
    const bool opening = !session->view.position;
    refresh(session);
    session->unsaved = true;
    if (opening)
        session->save_at = clock_now() + FIRST_SAVE_DELAY;
    else
        save(session);
}

/* Solve stays on within a round, but a hint only while it has more to say, or is being followed. */
static void expire_hint(Session *session)
{
    if (session->view.advice != ADVICE_SOLVE)
        session->view.advice = ADVICE_NONE;
}

static void change_round(Session *session)
{
    session->view.advice = ADVICE_NONE;
    session->view.playing_out = session->view.played_out = false;
    session->move_at = NEVER;
    commit(session);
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
    view->timeout = options->timeout;
    view->solver = options->solver ? *options->solver : *solver_default();
    view->solver_chosen = options->solver || (*saved && solver_find(saved, &view->solver, &error));
    view->roster.given = view->solver;
    return session;
}

void session_resume(Session *session)
{
    if (session->history.count > 0)
        refresh(session);
    else
        session_open_origin(session, (Origin){ORIGIN_LEVEL, 0, 1});
}

void session_flush(Session *session)
{
    if (!session->unsaved)
        return;
    session->view.save_failure[0] = '\0'; /* so that a last failure is reported too */
    save(session);
}

void session_close(Session *session)
{
    session_flush(session);
    analysis_free(&session->view.par);
    analysis_free(&session->view.current);
    roster_close(&session->view.roster);
    store_free(session->store);
    history_free(&session->history);
    profile_free(&session->profile);
    free(session);
}

/* ---- Rounds ---- */

void session_begin(Session *session, Position position)
{
    history_begin(&session->history, position);
    change_round(session);
}

void session_open_origin(Session *session, Origin origin)
{
    History *history = &session->history;
    size_t found = history->count;
    while (found > 0 && !origin_equal(round_position(&history->rounds[found - 1])->origin, origin))
        found--;
    if (found == 0 || origin.kind == ORIGIN_LESSON ||
        position_is_over(round_position(&history->rounds[found - 1]))) {
        session_begin(session, origin_position(origin));
        return;
    }
    history_resume(history, found - 1);
    history_round(history)->editing = false;
    change_round(session);
}

void session_deal(Session *session, const Position *like)
{
    const int difficulty =
        profile_preference(&session->profile, PREFER_DIFFICULTY, USUAL_DIFFICULTY);
    session_begin(session, like->game->deal(like, (Difficulty)difficulty, &session->random));
}

void session_next(Session *session)
{
    const Origin next = origin_next(session->view.position->origin);
    if (next.kind == ORIGIN_NONE)
        session_deal(session, session->view.position);
    else
        session_open_origin(session, next);
}

/* ---- Steps ---- */

/* Help with a board counts against its next win and no further. */
static void note_win(Session *session)
{
    Round *round = history_round(&session->history);
    const Position *position = round_position(round);
    if (!position_is_over(position) || position->origin.kind == ORIGIN_LESSON)
        return;
    if (profile_had_help(&session->profile, position->origin))
        round_note_help(round);
    profile_set_help(&session->profile, position->origin, false);
    if (position->game->first_win_counts && !session->view.playing_out)
        profile_note_win(&session->profile, round->began);
}

static bool take_move(Session *session, Move move)
{
    History *history = &session->history;
    if (!round_move(history_round(history), move))
        return false;
    history_resume(history, history->current);
    Analysis *analysis = &session->view.current;
    if (!analysis_follow(analysis, move, false, round_position(history_round(history))) &&
        !analysis_leads_on(analysis))
        expire_hint(session);
    note_win(session);
    return true;
}

void session_move(Session *session, Move move)
{
    const Position *position = session->view.position;
    if (!session->view.won && !position->game->computer_to_move(position) &&
        take_move(session, move))
        commit(session);
}

static void commit_step(Session *session)
{
    history_resume(&session->history, session->history.current);
    session->view.playing_out = false;
    expire_hint(session);
    commit(session);
}

void session_edit(Session *session, Position position, bool amend)
{
    History *history = &session->history;
    Round *round = history_round(history);
    if (amend && round->done > 1)
        round_go_to(round, round->done - 1);
    if (round_position(round)->origin.kind == ORIGIN_NONE)
        round_set_up(round, position);
    else
        history_begin(history, position); /* so that the level can be resumed */
    history_round(history)->editing = session->view.editing;
    commit_step(session);
}

void session_restart(Session *session)
{
    if (session->view.position->moves == 0)
        return;
    if (session->view.won) { /* help counts against one win only */
        session_begin(session, position_clone(session->view.start));
        return;
    }
    round_restart(history_round(&session->history));
    commit_step(session);
}

static void travel(Session *session, void (*go)(History *))
{
    History *history = &session->history;
    const size_t current = history->current, from = history_round(history)->done;
    go(history);
    if (history->current < current)
        session_notify(session, false,
                       "This is the game before. Redo, in the menu, returns to the later one.");
    if (history->current != current) {
        change_round(session);
        return;
    }

    const Round *round = history_round(history);
    const Step *crossed = &round->steps[MIN(MIN(from, round->done), round->count - 1)];
    if (MAX(from, round->done) == MIN(from, round->done) + 1 && crossed->kind == STEP_MOVE)
        analysis_follow(&session->view.current, crossed->move, round->done < from,
                        round_position(round));
    session->view.playing_out = false;
    session->move_at = NEVER;
    expire_hint(session);
    commit(session);
}

void session_undo(Session *session)
{
    travel(session, history_undo);
}

void session_redo(Session *session)
{
    travel(session, history_redo);
}

void session_go_back(Session *session, int moves)
{
    Round *round = history_round(&session->history);
    round_go_to(round, round->done - (size_t)(session->view.position->moves - moves));
    round_note_help(round);
    commit_step(session);
}

/* ---- Help ---- */

void session_set_advice(Session *session, Advice advice)
{
    if (advice == ADVICE_SOLVE)
        solver_refresh(&session->view.solver);
    session->view.advice = advice;
    refresh(session);
}

void session_set_editing(Session *session, bool editing)
{
    history_round(&session->history)->editing = editing;
    session->view.advice = ADVICE_NONE;
    commit_step(session);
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
    schedule_move(session);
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
    profile_choose(&session->profile, preference, value);
    save(session);
}

void session_choose_solver(Session *session, const Solver *solver)
{
    session->view.solver = *solver;
    session->view.solver_chosen = true;
    if (!solver->path) /* its name alone would not find it again */
        profile_choose_solver(&session->profile, solver->name);
    commit(session);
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

void session_update_profile(Session *session)
{
    store_update_profile(session->store, &session->profile);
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
    return fmin(
        fmin(analysis_wake_time(&session->view.par), analysis_wake_time(&session->view.current)),
        fmin(roster_wake_time(&session->view.roster), fmin(session->move_at, session->save_at)));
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

static void make_moves(Session *session)
{
    const size_t length = session->view.playing_out ? session->play_out_length : 1;
    size_t count = session->paced ? (length + PLAY_OUT_TICKS - 1) / PLAY_OUT_TICKS : length;
    Move move = 0;
    while (count > 0 && analysis_moves(&session->view.current, &move) && take_move(session, move))
        count--;
    session->view.playing_out &=
        count == 0 || position_is_over(round_position(history_round(&session->history)));
    session->move_at = NEVER;
    commit(session);
}

void session_step(Session *session)
{
    SessionView *view = &session->view;
    const bool par_came = analysis_step(&view->par), came = analysis_step(&view->current);
    const bool helped = view->helped;
    roster_step(&view->roster);
    if (came)
        report_failure(session);
    if (par_came || came || shows_help(view) > helped)
        refresh(session);

    if (clock_now() >= session->move_at)
        make_moves(session);
    else if (clock_now() >= session->save_at || view->helped != helped ||
             (par_came && view->won && view->position->origin.kind != ORIGIN_NONE))
        save(session);
}
