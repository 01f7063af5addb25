/* The words above the lamps. */

#include "ui/view.h"

static bool known_unsolvable(const Session *session)
{
    const Answer *par = inquiry_answer(&session->par);
    return par && par->verdict == VERDICT_UNSOLVABLE;
}

static void describe_win(const Session *session, Header *header)
{
    const Position *position = session_position(session);
    const Answer *par = session_par(session);
    const size_t moves = (size_t)position->moves;
    const char *help = history_round(&session->history)->helped ? ", with help."
                       : par && par->presses == moves           ? "!"
                                                                : ".";
    header->tone = TONE_GOOD;
    if (par && par->presses == moves)
        SAY(status, "Solved at par%s", help);
    else if (par)
        SAY(status, "Solved, %zu over par%s", moves - par->presses, help);
    else
        SAY(status, "Solved in %zu %s%s", moves, plural(moves, "move", "moves"), help);

    const int level = position->lights.level;
    if (level == LEVEL_COUNT)
        SAY(detail, "That was the last level: no board is harder.");
    else if (level > 0)
        SAY(detail, "Next opens level %d.", level + 1);
    else
        SAY(detail, "Next deals a new board.");
}

static void describe_solution(const Session *session, const Answer *answer, Header *header)
{
    const Inquiry *inquiry = &session->solution;
    char time[24], merit[64];
    if (answer->verdict == VERDICT_UNSOLVABLE) {
        header->tone = TONE_WARNING;
        SAY(status,
            "No solution: an odd number of the marked cells are %s, and every press toggles an "
            "even number of them.",
            rules_are_quinto(&inquiry->board.rules) ? "dark" : "lit");
        return;
    }
    if (answer->shortest)
        put_text(merit, sizeof merit, "The shortest way");
    else if (answer->fewest < answer->presses)
        put_text(merit, sizeof merit, "%zu would do", answer->fewest);
    else
        put_text(merit, sizeof merit, "Not proven shortest");
    format_seconds(time, sizeof time, answer->seconds);

    if (answer->presses == 0)
        SAY(status, "There is nothing to press.");
    else if (session->editing)
        SAY(status, "The marks show a solution. Press Done to play it.");
    else if (session->advice == ADVICE_HINT || answer->presses == 1)
        SAY(status, "Press the marked light.");
    else
        SAY(status, "Press the %zu marked lights, in any order.", answer->presses);

    if (session->advice == ADVICE_HINT)
        SAY(detail, "%s",
            answer->shortest ? "It is part of the shortest way."
                             : "It is part of a solution, not proven shortest.");
    else if (inquiry->declined)
        SAY(detail, "%s · %s declined; %s took %s", merit, inquiry->declined->name,
            inquiry->settings.solver->name, time);
    else
        SAY(detail, "%s · %s took %s", merit, inquiry->settings.solver->name, time);
}

static void describe_editing(const Session *session, Header *header)
{
    const Answer *answer = inquiry_answer(&session->par);
    SAY(detail, "Editing: a click sets a single light.");
    if (known_unsolvable(session))
        SAY(status, "No solution. Solve shows why.");
    else if (board_is_solved(&session_position(session)->lights.now))
        SAY(status, "Set up a board to solve.");
    else if (session_par(session))
        SAY(status, "Solvable in %zu %s.", answer->presses,
            plural(answer->presses, "press", "presses"));
    else
        SAY(status, answer && answer->verdict == VERDICT_SOLVED ? "Solvable." : "Checking...");
}

static void describe_goal(const Session *session, Header *header)
{
    const LightsState *state = &session_position(session)->lights;
    const int piece = piece_index(state->now.rules.piece);
    if (known_unsolvable(session))
        SAY(status, "This board has no solution. Solve shows why.");
    else if (board_is_solved(&state->now))
        SAY(status, "There is nothing to do here. New deals a board.");
    else
        SAY(status,
            rules_are_quinto(&state->now.rules) ? "Turn every light on." : "Turn every light off.");

    if (state->level > 0)
        SAY(detail, "Level %d of %d", state->level, LEVEL_COUNT);
    else if (piece > 0)
        SAY(detail, "The %s %s.", named_pieces[piece].name, named_pieces[piece].description);
    else if (piece == 0 && session->history.done == 1)
        SAY(detail, "A click toggles a light and its neighbours.");
}

void lights_header(const App *app, Header *header)
{
    const Session *session = &app->session;
    const Position *position = app_position(app);
    const Rules *rules = &position->lights.now.rules;
    const Answer *par = session_par(session), *solution = inquiry_answer(&session->solution);
    char piece[PIECE_NAME_SIZE];

    piece_name(rules->piece, piece);
    SAY(title, "%s %d×%d%s%s", piece, rules->width, rules->height, rules->torus ? " torus" : "",
        rules_are_quinto(rules) ? " Quinto" : "");
    if (position->lights.level > 0)
        SAY(title, "%s, level %d", piece, position->lights.level);
    SAY(score, "%d %s", position->moves, plural((size_t)position->moves, "move", "moves"));
    if (par)
        append_text(header->score, sizeof header->score, " · par %zu", par->presses);
    if (known_unsolvable(session))
        header->tone = TONE_WARNING;

    if (session->solution.query && session->advice == ADVICE_HINT)
        SAY(status, "Looking for a hint...");
    else if (session->solution.query)
        query_describe_progress(session->solution.query, header->status, sizeof header->status);
    else if (solution)
        describe_solution(session, solution, header);
    else if (app->session.editing)
        describe_editing(session, header);
    else if (lights_game.is_over(position))
        describe_win(session, header);
    else
        describe_goal(session, header);
}
