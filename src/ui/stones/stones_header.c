#include "ui/stones/stones_header.h"

static void describe_loss(const SessionView *view, Header *header)
{
    static const char *const ordinals[] = {
        "first",  "second", "third", "fourth",   "fifth",   "sixth",      "seventh",
        "eighth", "ninth",  "tenth", "eleventh", "twelfth", "thirteenth", "fourteenth"};
    char names[STONES_TEXT_SIZE];
    SAY(status, "You took the last stone, so the computer wins.");
    if (!analysis_has(&view->current, TOPIC_MISTAKE))
        return;
    stones_name(found_move(view), names);
    header->detail_is_answer = true;
    if (found_move(view))
        SAY(detail, "Your %s move lost; %s would have won.",
            ordinals[view->current.stones.finding->moves_before / 2], names);
    else
        SAY(detail, "You made no mistake: you never had a winning move.");
}

/* Whoever is to move when no stone is left has won. */
static void describe_end(const SessionView *view, Header *header)
{
    const Position *position = view->position;
    const int winner = 1 + position->moves % 2;
    if (stones_player_lost(position)) {
        describe_loss(view, header);
        return;
    }
    header->tone = TONE_GOOD;
    if (position->stones.setup.opponent == OPPONENT_PERSON) {
        SAY(status, "Player %d wins!", winner);
        SAY(detail, "Player %d took the last stone.", 3 - winner);
    } else {
        SAY(status, view->helped ? "You win, with help." : "You win!");
        SAY(detail, "The computer took the last stone.");
    }
}

/* Says nothing unless the position is one of the two endings that Help explains. */
static void describe_kind(Stones stones, Header *header)
{
    const int apart = arrangement_size(stones);
    if (apart == 1)
        SAY(detail, "One stone is left, so whoever moves loses.");
    else if (apart > 0)
        SAY(detail, "The %d stones must go one by one, so whoever moves %s.", apart,
            apart % 2 ? "loses" : "wins");
    else if (move_to_odd_arrangement(stones))
        SAY(detail, "Leave an odd number of stones that share no line.");
}

static void describe_advice(const SessionView *view, Header *header)
{
    const Stones move = found_move(view), advised = advised_stones(view);
    char names[STONES_TEXT_SIZE];
    stones_name(advised, names);
    if (!analysis_has(&view->current, TOPIC_WINNING_MOVE))
        SAY(status, "Looking for a winning move...");
    else if (!move)
        SAY(status, "Every move loses against best play.");
    else if (advised == move)
        SAY(status, "Taking %s wins.", names);
    else
        SAY(status, "You can win by taking %s, and %d more in line with it.", names,
            word_count(move) - 1);
    describe_kind(view->position->stones.now, header);
}

static void describe_turn(const SessionView *view, Header *header)
{
    const Position *position = view->position;
    const StonesState *state = &position->stones;
    const bool replied = analysis_has(&view->current, TOPIC_REPLY);
    char names[STONES_TEXT_SIZE];
    stones_name(replied ? found_move(view) : stones_taken_by(state, position->moves), names);
    SAY(detail, "Whoever takes the last stone loses.");

    if (replied)
        SAY(status, "The computer takes %s.", names);
    else if (view->current.topic == TOPIC_REPLY)
        SAY(status, "The computer is thinking...");
    else if (view->advice != ADVICE_NONE && state->now)
        describe_advice(view, header);
    else if (view->editing)
        SAY(status, "Click or drag to add and remove stones.");
    else if (!state->now)
        SAY(status, "There are no stones.");
    else if (state->setup.opponent == OPPONENT_PERSON)
        SAY(status, "Player %d: pick stones in one row or column, then Take.",
            1 + position->moves % 2);
    else if (position->moves > 0)
        SAY(status, "The computer took %s. Your move.", names);
    else
        SAY(status, "Pick any stones in one row or column, then Take.");
}

void stones_header(const App *app, Header *header)
{
    const SessionView *view = app->view;
    SAY(title, "Solomon’s Stones");
    SAY(score, "%d left", word_count(view->position->stones.now));
    if (view->won && !view->editing)
        describe_end(view, header);
    else
        describe_turn(view, header);
}
