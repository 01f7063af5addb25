#include "play/session.h"

#include "base/clock.h"
#include "base/string.h"
#include "lights/generator.h"
#include "play/store.h"

#include <stdarg.h>
#include <string.h>

static const double PAR_TIMEOUT = 5, HINT_TIMEOUT = 2;

void session_notify(Session *session, bool warning, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->notice, sizeof session->notice, format, arguments);
    va_end(arguments);
    session->notice_is_warning = warning;
}

static void warn_everywhere(Session *session, const Error *warning)
{
    session_notify(session, true, "%s", warning->text);
    complain("%s", warning->text);
}

void session_open(Session *session, double timeout, uint64_t seed)
{
    Error warning;
    *session = (Session){.timeout = timeout, .random = {seed}, .reply_at = NEVER};
    if (!store_load(&session->profile, &session->history, &warning))
        warn_everywhere(session, &warning);
    session->solver = *solver_default();
    if (*session->profile.solver)
        solver_find(session->profile.solver, &session->solver, &warning);
}

void session_close(Session *session)
{
    inquiry_drop(&session->par);
    inquiry_drop(&session->solution);
    errand_free(&session->errand);
    history_free(&session->history);
}

static void save(Session *session)
{
    Error error;
    if (store_save(&session->profile, &session->history, &error) || session->saving_failed)
        return;
    session->saving_failed = true;
    warn_everywhere(session, &error);
}

static Request errand_due(const Session *session)
{
    const Position *position = session_position(session);
    if (session->wanted_level.kind != ERRAND_NONE || position->game != &stones_game)
        return session->wanted_level;
    const StonesState *state = &position->stones;
    if (stones_game.computer_to_move(position) && !session->editing)
        return (Request){ERRAND_REPLY, .position = state->now,
                         .strength = (Strength)state->setup.opponent};
    return session->advice != ADVICE_NONE ? (Request){ERRAND_WINNING_MOVE, .position = state->now}
                                          : (Request){ERRAND_NONE};
}

/* Asks what the position calls for, and drops the rest. Asking the same again costs nothing. */
static void start_work(Session *session)
{
    const Position *position = session_position(session);
    const bool lights = position->game == &lights_game;
    if (position->game->is_over(position))
        session->advice = ADVICE_NONE;

    if (lights)
        inquiry_ask(&session->par,
                    &(RunSettings){&engine_solver, EFFORT_PROOF, .timeout = PAR_TIMEOUT},
                    &position->lights.start);
    else
        inquiry_drop(&session->par);

    const RunSettings hint = {&engine_solver, EFFORT_SHORTEST, .timeout = HINT_TIMEOUT},
                      solve = {&session->solver, EFFORT_SHORTEST, .timeout = session->timeout};
    if (lights && session->advice != ADVICE_NONE)
        inquiry_ask(&session->solution, session->advice == ADVICE_HINT ? &hint : &solve,
                    &position->lights.now);
    else
        inquiry_drop(&session->solution);

    errand_ask(&session->errand, errand_due(session));
    if (!errand_delivery(&session->errand, ERRAND_REPLY))
        session->reply_at = NEVER;
}

const Answer *session_par(const Session *session)
{
    const Answer *par = inquiry_answer(&session->par);
    return par && par->shortest ? par : NULL;
}

/* Returns whether the profile has gained something. */
static bool record_level(Session *session)
{
    const Position *position = session_position(session);
    if (position->game != &lights_game || !position->lights.level || !lights_game.is_over(position))
        return false;

    const Answer *par = session_par(session);
    const bool at_par = par && par->presses == (size_t)position->moves;
    const LevelMark earned = history_round(&session->history)->helped ? LEVEL_HELPED
                             : at_par                                 ? LEVEL_AT_PAR
                                                                      : LEVEL_DONE;
    LevelMark *mark =
        &session->profile
             .levels[piece_index(position->lights.now.rules.piece)][position->lights.level - 1];
    if (earned <= *mark)
        return false;
    *mark = earned;
    return true;
}

void session_commit(Session *session)
{
    start_work(session);
    record_level(session);
    save(session);
}

/* Solve stays on within a round, but a hint is for one move. */
static void note_move(Session *session, const Step *round_before)
{
    if (session->advice == ADVICE_HINT || history_round(&session->history) != round_before)
        session->advice = ADVICE_NONE;
    session->wanted_level = (Request){ERRAND_NONE};
    session_commit(session);
}

bool session_play(Session *session, const char *format, ...)
{
    char step[STEP_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(step, sizeof step, format, arguments);
    va_end(arguments);
    if (!history_add(&session->history, step))
        return false;

    const History *history = &session->history;
    note_move(session, history->steps[history->done - 1].begins ? NULL : history_round(history));
    return true;
}

void session_press(Session *session, Cell cell)
{
    char name[CELL_NAME_SIZE];
    cell_name(&session_position(session)->lights.now.rules, cell, name);
    inquiry_follow(&session->solution, cell);
    session_play(session, "press %s", name);
}

void session_play_stones(Session *session, const char *verb, Stones stones)
{
    char names[STONES_TEXT_SIZE];
    stones_name(stones, names);
    session_play(session, "%s %s", verb, names);
}

void session_go_to(Session *session, size_t done)
{
    const History *history = &session->history;
    const Step *round = history_round(history);
    const char *crossed = history->steps[MIN(done, history->done)].text;
    Cell cell;
    if (session_position(session)->game == &lights_game &&
        MAX(done, history->done) == MIN(done, history->done) + 1 &&
        strncmp(crossed, "press ", 6) == 0 &&
        cell_parse(&session_position(session)->lights.now.rules, crossed + 6, &cell))
        inquiry_follow(&session->solution, cell);

    history_go_to(&session->history, done);
    if (history_round(history) < round)
        session_notify(session, true,
                       "This is the game before. Redo, in the menu, returns to the later one.");
    note_move(session, round);
}

static void begin_lights(Session *session, const WindowBoard *board, int level)
{
    char step[STEP_SIZE];
    lights_first_step(board, level, step);
    /* To open the level in play once more is to restart it, and forgets no help. */
    const History *history = &session->history;
    const bool again = level > 0 && history->count > 0 &&
                       strcmp(history_round(history)->text, step) == 0 &&
                       history->now.lights.level == level && !lights_game.is_over(&history->now);
    session_play(session, "%s", again ? "restart" : step);
}

void session_begin_lights(Session *session, const WindowBoard *board)
{
    begin_lights(session, board, 0);
}

void session_begin_random(Session *session, const Rules *rules)
{
    WindowBoard board = {.rules = *rules};
    generate_random(&(Puzzle){*rules, {board_grid(&board), 2}}, random_next(&session->random));
    begin_lights(session, &board, 0);
}

void session_begin_level(Session *session, int piece, int level)
{
    session->wanted_level = (Request){ERRAND_LEVEL, .piece = piece, .level = level};
    start_work(session);
}

void session_begin_stones(Session *session, const StonesSetup *setup, Stones stones)
{
    char step[STEP_SIZE];
    stones_first_step(setup, stones, step);
    session_play(session, "%s", step);
}

void session_set_advice(Session *session, Advice advice)
{
    session->advice = advice;
    start_work(session);
}

void session_set_editing(Session *session, bool editing)
{
    session->editing = editing;
    start_work(session);
}

void session_descriptors(const Session *session, int descriptors[SESSION_DESCRIPTORS])
{
    descriptors[0] = session->par.query ? query_descriptor(session->par.query) : -1;
    descriptors[1] = session->solution.query ? query_descriptor(session->solution.query) : -1;
    descriptors[2] = task_descriptor(&session->errand.task);
}

double session_wake_time(const Session *session)
{
    const double par = session->par.query ? query_wake_time(session->par.query) : NEVER;
    const double solution =
        session->solution.query ? query_wake_time(session->solution.query) : NEVER;
    return fmin(fmin(par, solution), session->reply_at);
}

static void note_help(Session *session)
{
    Step *round = history_round(&session->history);
    if (round->helped)
        return;
    round->helped = true;
    save(session);
}

static void receive_solution(Session *session)
{
    const Answer *answer = inquiry_answer(&session->solution);
    if (answer_is_usable(answer)) {
        note_help(session);
        return;
    }
    char cause[128];
    answer_explain(answer, cause, sizeof cause);
    session_notify(session, true, "The solver %s %s.", session->solution.settings.solver->name,
                   cause);
    session_set_advice(session, ADVICE_NONE);
}

static void receive_delivery(Session *session)
{
    const Request request = session->errand.request;
    const Delivery *delivery = errand_delivery(&session->errand, request.kind);
    if (!delivery)
        session->wanted_level = (Request){ERRAND_NONE};
    else if (request.kind == ERRAND_LEVEL)
        begin_lights(session, &delivery->board, request.level);
    else if (request.kind == ERRAND_REPLY)
        session->reply_at = clock_now() + session->reply_pause;
    else
        note_help(session);
}

void session_step(Session *session)
{
    if (inquiry_step(&session->par) && record_level(session))
        save(session);
    if (inquiry_step(&session->solution))
        receive_solution(session);
    if (errand_step(&session->errand))
        receive_delivery(session);
    if (session->errand.failed)
        session_notify(session, true,
                       "The work in the background was cut short. Undo, and try again.");

    if (clock_now() >= session->reply_at) {
        session->reply_at = NEVER;
        session_play_stones(session, "take", session->errand.delivery->move);
    }
}

double session_busy_since(const Session *session)
{
    return fmin(session->solution.query ? session->solution.asked_at : NEVER,
                session->errand.task.process ? session->errand.asked_at : NEVER);
}
