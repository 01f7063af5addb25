#include "play/session_state.h"

#include "base/clock.h"
#include "base/string.h"
#include "play/daily.h"
#include "play/drawing.h"

enum { AIMLESS_STEPS = 30, AIMLESS_PARS = 3 };

/* In seconds. */
static const double REPLY_PAUSE = 0.8, SAVE_RETRY = 3, FIRST_SAVE_DELAY = 0.1;
static const double PLAY_OUT_TIME = 3, SLOWEST_TICK = 0.25;

void session_save(Session *session)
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
    const bool in_lesson = view->tutor.exercise && !view->editing; /* which has its own marks */
    analysis_ask(&view->par, view->start,
                 (Question){view->editing ? TOPIC_NONE : analyst->topic_of_start});
    analysis_ask(&view->current, view->position,
                 (Question){in_lesson ? TOPIC_NONE : topic, &view->solver, view->timeout});
}

void session_schedule_move(Session *session)
{
    SessionView *view = &session->view;
    Move move = 0;
    if (!analysis_has(&view->current, TOPIC_SOLUTION) || analysis_moves(&view->current, &move) == 0)
        view->playing_out = false;
    const double tick = PLAY_OUT_TIME / (double)CLAMP(session->play_out_length, 1, PLAY_OUT_TICKS);
    const double pause = view->playing_out ? fmin(tick, SLOWEST_TICK) : REPLY_PAUSE;
    if (!view->playing_out && !analysis_has(&view->current, TOPIC_REPLY))
        session->move_at = NEVER;
    else if (isinf(session->move_at))
        session->move_at = clock_now() + (session->paced ? pause : 0);
}

/* Of a game that has been won. */
static Result result_of(const SessionView *view)
{
    const Answer *par = view_par(view);
    const int moves = view->position->moves;
    if (view->helped)
        return (Result){MERIT_HELPED, moves};
    return (Result){par && par->presses == (size_t)moves ? MERIT_AT_PAR : MERIT_SOLVED, moves};
}

static void keep_score(Session *session)
{
    SessionView *view = &session->view;
    Round *round = history_round(&session->history);
    const Origin origin = view->position->origin;
    if (view_shows_help(view) && !view->won) {
        round_note_help(round);
        profile_set_help(&session->profile, origin, true);
    }
    view->helped = round->helped;
    const bool counts = view->won && !view->played_out;
    if (counts && origin.kind == ORIGIN_DAILY)
        daily_add_result(&session->profile, origin.number, result_of(view), time(NULL));
    else if (counts && origin.kind != ORIGIN_NONE)
        profile_add_result(&session->profile, origin, result_of(view));
    view->first_win = profile_first_win(&session->profile) == round->began;
}

/* The drawing follows undo and redo. A board that is only opened in the editor is not yet one. */
static void follow_drawing(Session *session)
{
    const Round *round = session->view.round;
    const bool was_edited = round->steps[round->done - 1].start > 0;
    if (round->editing && was_edited)
        drawing_keep(&session->view.drawing, &session->profile, round_start(round));
}

static bool has_tried_a_lesson(const Profile *profile)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++)
        if (profile_result(profile, (Origin){ORIGIN_LESSON, lesson, 0}).merit != MERIT_OPEN)
            return true;
    return false;
}

/* Whether far more steps than par have been taken, on a board that the lessons would clear. */
static bool is_aimless(const SessionView *view)
{
    const Puzzle *puzzle = lights_puzzle_of(view->position);
    const Answer *par = view_par(view);
    const size_t steps = view->round->done - 1 - view->round->steps[view->round->done - 1].start;
    if (!puzzle || !par || view->won || view->tutor.exercise)
        return false;
    return steps >= MAX(AIMLESS_STEPS, AIMLESS_PARS * par->presses) &&
           rules_equal(&puzzle->rules, &CLASSIC_RULES);
}

static void suggest_learning(Session *session)
{
    SessionView *view = &session->view;
    const bool needs_lessons = is_aimless(view) && !has_tried_a_lesson(view->profile);
    if (needs_lessons)
        profile_note_suggestion(&session->profile, view->round->began);
    view->suggests_learn = needs_lessons && profile_suggestion(view->profile) == view->round->began;
}

void session_refresh(Session *session)
{
    SessionView *view = &session->view;
    const Round *round = history_round(&session->history);
    view->round = round;
    view->earlier = history_earlier(&session->history);
    view->position = round_position(round);
    view->start = round_start(round);
    view->editing = round->editing;
    view->can_undo = history_can_undo(&session->history);
    view->can_redo = history_can_redo(&session->history);
    view->tutor = tutor_follow(round);
    view->won = view->tutor.exercise ? !view->tutor.task : position_is_over(view->position);
    view->played_out = view->won && round->played_out;
    if (view->won)
        view->advice = ADVICE_NONE;
    follow_drawing(session);
    start_work(session);
    session_schedule_move(session);
    keep_score(session);
    suggest_learning(session);
}

/* A window's first picture does not wait for the disk. */
void session_commit(Session *session)
{
    const bool opening = !session->view.position;
    session_refresh(session);
    session->unsaved = true;
    if (opening)
        session->save_at = clock_now() + FIRST_SAVE_DELAY;
    else
        session_save(session);
}
