#include "ui/lights/lights_header.h"

#include "deal/games.h"
#include "deal/levels.h"
#include "deal/tangle.h"
#include "play/daily.h"
#include "play/pencil.h"
#include "ui/lights/lesson_guide.h"
#include "ui/lights/lights_advice.h"
#include "ui/lights/lights_marks.h"
#include "ui/lights/puzzle_words.h"
#include "ui/pages/game_actions.h"
#include "ui/pages/pages.h"
#include "ui/pages/progress.h"
#include "ui/shown_name.h"

static void name_plain_grid(const Rules *rules, char title[LABEL_SIZE])
{
    const bool wazir = piece_equal(rules->piece, WAZIR), quinto = rules_are_quinto(rules);
    char piece[PIECE_NAME_SIZE];
    piece_name(rules->piece, piece);
    const char *wazir_name = quinto ? "Quinto" : "Lights Out";
    put_text(title, LABEL_SIZE, "%s", wazir ? wazir_name : piece);
    if (!wazir || rules->width != CLASSIC_SIDE || rules->height != CLASSIC_SIDE)
        append_text(title, LABEL_SIZE, " %d×%d", rules->width, rules->height);
    if (rules->torus)
        append_text(title, LABEL_SIZE, " torus");
    if (quinto && !wazir)
        append_text(title, LABEL_SIZE, " Quinto");
}

static void name_variant(const Rules *rules, Header *header)
{
    const NamedGame *named = named_game_of(rules);
    if (rules->shape)
        name_shape(rules, header->title, sizeof header->title);
    else if (rules_are_tangle(rules))
        SAY(title, "Tangle %d×%d", rules->width, rules->height);
    else if (named)
        SAY(title, "%s", named->title);
    else if (rules_hole_count(rules) > 0 || rules_wire_count(rules) > 0)
        SAY(title, "Your own puzzle");
    else
        name_plain_grid(rules, header->title);
}

static void name_board(const SessionView *view, Header *header)
{
    const Origin origin = view->position->origin;
    const Rules *rules = &view->position->lights.puzzle.rules;
    if (origin.kind == ORIGIN_LEVEL)
        SAY(short_title, "Level %d", origin.number);

    if (origin.kind == ORIGIN_LEVEL)
        SAY(title, "%s, level %d", pack_title(origin.series), origin.number);
    else if (origin.kind == ORIGIN_DAILY)
        SAY(title, "%s’s board",
            origin.number == day_at(time(NULL)) ? "Today" : weekday_name(origin.number));
    else if (origin.kind == ORIGIN_CHALLENGE)
        SAY(title, "Challenge: %s", named_pieces[origin.series].name);
    else if (origin.kind == ORIGIN_LESSON)
        SAY(title, "%s", lessons[origin.series].title);
    else
        name_variant(rules, header);
}

/* What follows "Turn" or "Goal:". */
static void describe_aim(const Rules *rules, char *text, size_t size)
{
    const bool binary = rules_states(rules) == 2;
    if (rules->goal == GOAL_BOARD)
        put_text(text, size,
                 binary ? "on the lights with a dot, and the others off"
                        : "each light to the number in its corner, or else off");
    else if (!binary && rules_shape(rules) == SHAPE_LIST && rules->goal != GOAL_SAME)
        put_text(text, size, "every dial to %d", rules->goal + rules->first_state);
    else if (rules->goal == GOAL_SAME)
        put_text(text, size, "every light to the same state");
    else if (!binary && rules->goal + rules->first_state > 0)
        put_text(text, size, "every light to state %d", rules->goal + rules->first_state);
    else
        put_text(text, size, "every light %s", rules->goal == GOAL_OFF ? "off" : "on");
}

static void describe_next(const SessionView *view, Header *header)
{
    const Origin origin = view->position->origin, next = origin_next(origin);
    if (origin.kind == ORIGIN_DAILY)
        SAY(detail, "Copy gives a line to share. Week has earlier boards.");
    else if (view->first_win)
        SAY(detail, "Next leads on. The title opens lessons and other games.");
    else if (next.kind == ORIGIN_LEVEL)
        SAY(detail, "Next opens level %d.", next.number);
    else if (origin.kind == ORIGIN_LEVEL && origin.series < NAMED_PIECES)
        SAY(detail, "That was the last level: no board is harder.");
    else if (origin.kind == ORIGIN_LEVEL)
        SAY(detail, "That was the last level. Next deals a new board.");
    else if (next.kind == ORIGIN_CHALLENGE)
        SAY(detail, "Next comes the %s.", named_pieces[next.series].name);
    else
        SAY(detail, "Next deals a new board.");
}

static void describe_win(const SessionView *view, Header *header)
{
    const Answer *par = view_par(view);
    const size_t moves = (size_t)view->position->moves;
    header->tone = TONE_GOOD;
    if (view->played_out) {
        SAY(status, "Played out. Restart to try it yourself.");
        SAY(detail, "A board counts as solved when you make the presses.");
        return;
    }
    if (view->first_win)
        SAY(status, "Well done! That is your first win.");
    else if (par && par->presses == moves)
        SAY(status, "Solved at par%s", view->helped ? ", with help." : "!");
    else
        SAY(status, "Solved in %zu %s%s", moves, plural(moves, "move", "moves"),
            view->helped ? ", with help." : "!");
    describe_next(view, header);
}

static const char *describe_backwards(const Rules *rules)
{
    if (rules_shape(rules) == SHAPE_LIST)
        return "Click a lever’s row, or its − to go backwards.";
    return "Hold Shift to press backwards.";
}

static void describe_press(const Rules *rules, Header *header)
{
    const NamedGame *named = named_game_of(rules);
    const int piece = piece_index(rules->piece);
    const bool flips_all_that_touch = shape_is_figure(rules_shape(rules)) && !rules->no_self &&
                                      rules_wire_count(rules) == 0 && rules_states(rules) == 2;
    if (named && named->face)
        SAY(detail, "Presses go over the edges. The back is at the bottom right.");
    else if (named)
        SAY(detail, "%s.", named->explanation);
    else if (rules_go_backwards(rules))
        SAY(detail, "%s", describe_backwards(rules));
    else if (rules_shape(rules) == SHAPE_LIST)
        SAY(detail, "Click a lever’s row. Its dots show what it changes.");
    else if (rules_are_tangle(rules))
        SAY(detail, "Each light flips the shape that is drawn on it.");
    else if (flips_all_that_touch)
        SAY(detail, "A press flips a light and all that touch it.");
    else if (rules->shape || rules_wire_count(rules) > 0 || piece < 0)
        SAY(detail, "Point at a light to see what its press reaches.");
    else if (piece > 0)
        SAY(detail, "The %s %s.", named_pieces[piece].name, named_pieces[piece].description);
    else if (rules->torus)
        SAY(detail, "Opposite edges are joined.");
    else if (rules_states(rules) > 2)
        SAY(detail, "A press moves lights on to the next of %d states.", rules_states(rules));
    else if (rules_gap_count(rules) > 0)
        SAY(detail, "A press flips a light and its neighbours, but jumps no gap.");
}

static void describe_task(const SessionView *view, Header *header)
{
    const Puzzle *puzzle = &view->position->lights.puzzle;
    const Answer *par = &view->par.lights.answer;
    const bool new_player = profile_first_win(view->profile) < 0;
    const bool answered = view->par.state == ANALYSIS_DONE;
    char aim[64];
    describe_aim(&puzzle->rules, aim, sizeof aim);
    if (answered && par->verdict == VERDICT_UNSOLVABLE)
        SAY(status, "This board has no solution. Solve shows why.");
    else if (view->position->lights.began_solved)
        SAY(status, "This board began solved. %s one to play.",
            view_plays_drawing(view) ? "Edit it into" : "New deals");
    else if (new_player && rules_equal(&puzzle->rules, &CLASSIC_RULES))
        SAY(status, "Turn all lights off: a click flips one and its neighbours.");
    else if (puzzle->rules.goal != GOAL_OFF) /* which stands under the board */
        SAY(status, "Reach the goal in as few presses as you can.");
    else
        SAY(status, "Turn %s.", aim);

    describe_press(&puzzle->rules, header);
    const bool unproven = answered && par->verdict == VERDICT_SOLVED && !par->shortest;
    const bool has_par = view_par(view) && par->presses > 0;
    header->detail_is_answer = view->suggests_learn;
    if (view->suggests_learn)
        SAY(detail, "Stuck? There is a method: click the title, then Learn.");
    else if (answered && par->verdict == VERDICT_UNSOLVABLE)
        SAY(detail, "Edit%s looks for a light that was copied wrongly.",
            view_plays_drawing(view) ? "" : ", in the menu,");
    else if (unproven || view->par.state == ANALYSIS_FAILED)
        SAY(detail, "No par: there are too many solutions to prove the shortest.");
    else if (new_player && has_par && !*header->detail)
        SAY(detail, "Par is the fewest moves that will do: here, %zu.", par->presses);
    else if (view->position->origin.kind == ORIGIN_DAILY)
        SAY(detail, daily_is_in_time(view->position->origin.number, time(NULL))
                        ? "The same for everyone, and hardest on Sundays."
                        : "A past board, which does not count for the streak.");
}

/* The date, and then the streak that this win is part of, or else any earlier result. */
static void describe_day(const SessionView *view, Header *header)
{
    const int day = view->position->origin.number, today = day_at(time(NULL)),
              streak = daily_streak(view->profile, today);
    char date[DATE_TEXT_SIZE], best[LABEL_SIZE];
    date_in_words(day, date);
    describe_result(daily_result(view->profile, day), best, sizeof best);
    if (view->won && day == today && daily_was_won_in_time(view->profile, day))
        SAY(footnote, "%s · %d %s in a row", date, streak, plural((size_t)streak, "day", "days"));
    else
        SAY(footnote, "%s%s%s", date, *best ? " · your best: " : "", best);
}

static void describe_plan(const Round *round, Header *header)
{
    Puzzle outcome = pencil_outcome(round);
    const size_t count = rules_count_presses(&outcome.rules, pencil_marks(round));
    const char *presses = plural(count, "press", "presses");
    if (puzzle_is_solved(&outcome)) {
        SAY(status, "%zu %s in pencil, and that would solve it.", count, presses);
        SAY(detail, "Click the dashed rings to make the presses.");
    } else {
        SAY(status, "%zu %s in pencil.", count, presses);
        SAY(detail, "The small squares show what would then be lit.");
    }
    puzzle_free(&outcome);
}

/* A large shape has no room for all its names. */
static void name_pointed(const App *app, Header *header)
{
    enum { MOST_NAMES = 40 };
    const Rules *rules = &app_puzzle(app)->rules;
    const Cell cell = pointed_cell(app);
    if (!rules->shape || rules->shape->names.count <= MOST_NAMES || !is_cell(cell))
        return;
    char name[CELL_NAME_SIZE];
    shown_name(rules, cell, name);
    SAY(detail, "You are pointing at %s.", name);
}

void lights_header(const App *app, Header *header)
{
    const SessionView *view = app->view;
    const Rules *rules = &app_puzzle(app)->rules;
    const Answer *par = view_par(view);
    const int moves = view->position->moves;
    name_board(view, header);
    SAY(score, "%d %s", moves, plural((size_t)moves, "move", "moves"));
    if (par && par->presses > 0)
        append_text(header->score, sizeof header->score, " · par %zu", par->presses);
    if (rules->goal != GOAL_OFF) {
        char aim[64];
        describe_aim(rules, aim, sizeof aim);
        SAY(footnote, "Goal: turn %s", aim);
    }

    if (view->position->origin.kind == ORIGIN_DAILY)
        describe_day(view, header);

    if (view->tutor.exercise)
        describe_lesson(view, header);
    else if (view->current.state != ANALYSIS_IDLE)
        describe_advice(view, header);
    else if (view->won)
        describe_win(view, header);
    else if (pencil_marks(view->round))
        describe_plan(view->round, header);
    else
        describe_task(view, header);
    if (!view->won)
        name_pointed(app, header);
    if (par && action_is_enabled(app, &open_review_page) && !view->first_win)
        SAY(detail, "That is %zu over par. Review shows why.", (size_t)moves - par->presses);
    if (app->hovered.action == &best_move_action && view->advice == ADVICE_HINT)
        SAY(detail, "Shortest shows a press of the shortest way instead.");
}
