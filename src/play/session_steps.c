/* The actions of a session that change its history: rounds, moves, edits, undo and redo. */
#include "play/session.h"

#include "base/clock.h"
#include "play/drawing.h"
#include "play/pencil.h"
#include "play/session_state.h"

/* Solve stays on for the whole round, but a hint ends with the step that it was for. */
static void expire_hint(Session *session)
{
    if (session->view.advice != ADVICE_SOLVE)
        session->view.advice = ADVICE_NONE;
}

static void change_round(Session *session)
{
    session->view.advice = ADVICE_NONE;
    session->view.playing_out = false;
    session->move_at = NEVER;
    session_commit(session);
}

/* ---- Rounds ---- */

void session_begin(Session *session, Position position)
{
    history_begin(&session->history, position);
    change_round(session);
}

/* The latest round on that board, or history->count if there is none to go on with. A lesson
 * always begins anew, and a day's board that was won comes back with its result. */
static size_t find_round(const History *history, Origin origin)
{
    if (origin.kind == ORIGIN_LESSON)
        return history->count;
    for (size_t i = history->count; i-- > 0;) {
        const Round *round = &history->rounds[i];
        const Position *position = round_position(round);
        const bool shows_result = origin.kind == ORIGIN_DAILY && !round->played_out;
        if (origin_equal(position->origin, origin))
            return position_is_over(position) && !shows_result ? history->count : i;
    }
    return history->count;
}

void session_open_origin(Session *session, Origin origin)
{
    History *history = &session->history;
    const size_t found = find_round(history, origin);
    if (found == history->count) {
        session_begin(session, origin_position(origin));
        return;
    }
    history_resume(history, found);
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

/* Help with a level or the like is remembered until that board is next won, even in another
 * round. That win counts as helped, and later ones are clean again, but for a day's board, whose
 * result is shared. */
static void note_win(Session *session)
{
    Round *round = history_round(&session->history);
    const Position *position = round_position(round);
    if (!position_is_over(position) || round->played_out || position->origin.kind == ORIGIN_LESSON)
        return;
    if (profile_had_help(&session->profile, position->origin))
        round_note_help(round);
    if (position->origin.kind != ORIGIN_DAILY)
        profile_set_help(&session->profile, position->origin, false);
    if (position->game->first_win_counts)
        profile_note_win(&session->profile, round->began);
}

static bool take_move(Session *session, Move move)
{
    History *history = &session->history;
    Round *round = history_round(history);
    const bool starts_afresh = round_position(round)->moves == 0;
    if (!round_move(round, move))
        return false;
    round->played_out = session->view.playing_out || (round->played_out && !starts_afresh);
    round->steps[round->done - 1].was_pencilled = pencil_take(round, move);
    history_resume(history, history->current);
    Analysis *analysis = &session->view.current;
    const bool still_holds =
        analysis_follow(analysis, move, false, round_position(history_round(history)));
    if (!still_holds && !analysis_leads_on(analysis))
        expire_hint(session);
    note_win(session);
    return true;
}

void session_move(Session *session, Move move)
{
    const Position *position = session->view.position;
    const bool players_turn = !session->view.won && !position->game->computer_to_move(position);
    if (players_turn && take_move(session, move))
        session_commit(session);
}

void session_pencil(Session *session, Move move)
{
    if (session->view.won)
        return;
    pencil_add(history_round(&session->history), move);
    history_resume(&session->history, session->history.current);
    session_commit(session);
}

static void commit_step(Session *session)
{
    history_resume(&session->history, session->history.current);
    session->view.playing_out = false;
    expire_hint(session);
    session_commit(session);
}

void session_edit(Session *session, Position position, bool amend)
{
    History *history = &session->history;
    Round *round = history_round(history);
    if (round_position(round)->origin.kind == ORIGIN_NONE)
        pencil_clear(round);
    drawing_keep(&session->view.drawing, &session->profile, &position);
    if (amend && round->done > 1)
        round_go_to(round, round->done - 1);
    if (round_position(round)->origin.kind == ORIGIN_NONE)
        round_set_up(round, position);
    else
        history_begin(history, position); /* so that the level can be resumed */
    history_round(history)->editing = session->view.editing;
    commit_step(session);
}

void session_begin_drawing(Session *session, Position position)
{
    drawing_keep(&session->view.drawing, &session->profile, &position);
    session_begin(session, position);
    session_set_editing(session, true);
}

static void rub_out_or_restore_pencil(Session *session)
{
    if (pencil_toggle_all(history_round(&session->history)))
        session_notify(session, false, "Rubbed out. Restart again brings the marks back.");
    session_commit(session);
}

void session_restart(Session *session)
{
    Round *round = history_round(&session->history);
    if (session->view.position->moves == 0) {
        rub_out_or_restore_pencil(session);
        return;
    }
    if (session->view.won) { /* help counts against one win only */
        session_begin(session, position_clone(session->view.start));
        return;
    }
    round_restart(round);
    pencil_cross(round, &round->steps[round->done - 1], false);
    commit_step(session);
}

/* Carries the advice and the pencil marks over a step that was undone or redone. */
static void cross_step(Session *session, const Step *step, bool undone)
{
    Round *round = history_round(&session->history);
    if (step->kind == STEP_MOVE)
        analysis_follow(&session->view.current, step->move, undone, round_position(round));
    pencil_cross(round, step, undone);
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
    const size_t earlier = MIN(from, round->done), later = MAX(from, round->done);
    if (later == earlier + 1)
        cross_step(session, &round->steps[earlier], round->done < from);
    session->view.playing_out = false;
    session->move_at = NEVER;
    expire_hint(session);
    session_commit(session);
}

void session_undo(Session *session)
{
    travel(session, history_undo);
}

void session_redo(Session *session)
{
    travel(session, history_redo);
}

void session_go_earlier(Session *session)
{
    travel(session, history_go_earlier);
}

void session_go_back(Session *session, int moves)
{
    Round *round = history_round(&session->history);
    round_go_to(round, round->done - (size_t)(session->view.position->moves - moves));
    round_note_help(round);
    commit_step(session);
}

void session_set_editing(Session *session, bool editing)
{
    Round *round = history_round(&session->history);
    if (editing && view_plays_drawing(&session->view) && round_position(round)->moves > 0)
        round_restart(round);
    round->editing = editing;
    session->view.advice = ADVICE_NONE;
    commit_step(session);
}

void session_make_due_moves(Session *session)
{
    const size_t length = session->view.playing_out ? session->play_out_length : 1;
    size_t count = session->paced ? (length + PLAY_OUT_TICKS - 1) / PLAY_OUT_TICKS : length;
    Move move = 0;
    while (count > 0 && analysis_moves(&session->view.current, &move) && take_move(session, move))
        count--;
    const bool is_over = position_is_over(round_position(history_round(&session->history)));
    if (count > 0 && !is_over) /* the solution ran out before the board was solved */
        session->view.playing_out = false;
    session->move_at = NEVER;
    session_commit(session);
}
