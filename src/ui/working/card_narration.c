/* What is said of the cards, in players' words. */
#include "ui/working/narration.h"

enum { MAX_NAMED_LAMPS = 3 };

static int spare_lamp_count(const Deck *deck)
{
    return deck->presses.lamp_count - deck->reduction.pivot_count;
}

static void tell_of_dealing(const Deck *deck, Narration *words)
{
    TELL(reason,
         "Solve starts with a card for each of the %d presses. The ring is where to press, "
         "and the lights are what that changes.",
         deck_card_count(deck));
    TELL(prompt, "It adds up cards until each has a light of its own.");
}

static void tell_of_swap(const Deck *deck, RowStep step, Narration *words)
{
    TELL(reason,
         "Card %d is to keep the boxed light, %s, but does not have it. So swap it with a later "
         "card that does.",
         step.row + 1, name_lamp(deck, step.column).text);
    TELL(prompt, "Click either framed card, to swap the two.");
}

static void tell_of_scaling(const Deck *deck, RowStep step, const Matrix *rows, Narration *words)
{
    TELL(reason,
         "The framed card moves %s on by %d. Made %d times over, it goes right round and "
         "moves it on by just 1, which is handier.",
         name_lamp(deck, step.column).text, matrix_row(rows, step.row)[step.column], step.times);
    TELL(prompt, "Click the framed card, to take it %d times.", step.times);
}

/* The first few lamps each bring one idea, and the rest tell how far the work has come. */
static void tell_of_adding(const Deck *deck, RowStep step, Narration *words)
{
    const LampName lamp = name_lamp(deck, step.column);
    const int states = deck->start.modulus, settled = step.other;
    if (settled == 0 && states == 2)
        TELL(reason, "We want the boxed light on the framed card only. To add cards, make the "
                     "presses of both: a light flipped twice cancels.");
    else if (settled == 0)
        TELL(reason,
             "We want the boxed light on the framed card only. To add cards, make the presses of "
             "both: they add up, and %d makes 0.",
             states);
    else if (settled == 1)
        TELL(reason,
             "Now the same for the next boxed light, %s. Two rings on one light cancel too, as a "
             "second press undoes the first.",
             lamp.text);
    else if (settled == 2)
        TELL(reason, "A sum of cards still tells the truth: press its rings on a dark board, and "
                     "exactly its lights come on.");
    else if (settled == 3)
        TELL(reason,
             "Earlier work is never spoilt, for the framed card has none of the lights that "
             "were given to earlier cards.");
    else
        TELL(reason,
             "So far, %d lights are each on one card only. Now %s stays on the framed card, "
             "and is cancelled on all the others.",
             settled, lamp.text);
    TELL(prompt, "Click each card with a +, to %s.",
         settled == 0 ? "add the framed card to it" : "cancel its boxed light");
}

/* "d1 and e1", or how many they are. Without a board, it names all lamps that have no card. */
static void name_spare_lamps(const Deck *deck, const Digit *board, char text[NARRATION_SIZE])
{
    int lamps[MAX_WORKED], count = 0;
    for (int lamp = 0; lamp < deck->presses.lamp_count; lamp++)
        if (reduction_pivot_row(&deck->reduction, lamp) < 0 && (!board || board[lamp]))
            lamps[count++] = lamp;
    text[0] = '\0';
    if (count > MAX_NAMED_LAMPS) {
        put_text(text, NARRATION_SIZE, "%d lights", count);
        return;
    }
    for (int i = 0; i < count; i++) {
        if (i > 0)
            append_text(text, NARRATION_SIZE, i == count - 1 ? " and " : ", ");
        append_text(text, NARRATION_SIZE, "%s", name_lamp(deck, lamps[i]).text);
    }
}

static void tell_of_result(const Deck *deck, Narration *words)
{
    char spare[NARRATION_SIZE];
    name_spare_lamps(deck, NULL, spare);
    if (spare_lamp_count(deck) == 0)
        TELL(reason, "Done! Each light now has a card that changes it and nothing else. The "
                     "card’s rings are the presses that do it.");
    else
        TELL(reason,
             "Done! Each light has its own card, except %s. No other card has a light left, so %s "
             "only along with others.",
             spare, spare_lamp_count(deck) == 1 ? "it changes" : "they change");
    TELL(prompt, "Point at any card to read it.");
}

static void tell_of_quiet_cards(const Walkthrough *walk, Narration *words)
{
    const int count = quiet_card_count(walk->deck);
    if (count == 1)
        TELL(reason, "One card has rings but no lights: its presses cancel out, and change nothing "
                     "at all.");
    else
        TELL(reason,
             "%d cards have rings but no lights: their presses cancel out, and change "
             "nothing at all.",
             count);
    TELL(prompt, "%s%s", count == 1 ? "It is a quiet pattern" : "They are quiet patterns",
         walk->exercise ? ", as you met in lesson 4!" : ".");
}

static void tell_of_clearing(const Deck *deck, Narration *words)
{
    const bool goal_is_dark = deck->rules.goal == GOAL_OFF;
    if (goal_is_dark)
        TELL(reason, "Now for the board. Add the card of each lit light");
    else
        TELL(reason, "Now the board, lit where it is off its goal. Add each lit light’s card");
    if (deck->start.modulus > 2)
        TELL_MORE(reason, " until that light goes out. The board collects the rings.");
    else
        TELL_MORE(reason, ": that light goes out, and the board collects the card’s rings.");
    TELL(prompt, "Click each card with a +, in any order.");
}

static void tell_of_dead_end(const Deck *deck, const Matrix *rows, Narration *words)
{
    char spare[NARRATION_SIZE];
    name_spare_lamps(deck, matrix_row(rows, deck_card_count(deck)), spare);
    TELL(reason,
         "Every light with a card is right, which leaves %s wrong. Any more cards would "
         "spoil their own lights, or change nothing.",
         spare);
    TELL(prompt, deck->goal_was_open ? "So no presses turn all off. Every other state fails alike."
                                     : "Any presses are a sum of cards, so there is no solution.");
}

static void tell_of_solution(const Deck *deck, const Matrix *rows, Narration *words)
{
    const size_t presses = board_presses(deck, rows);
    char spare[NARRATION_SIZE];
    name_spare_lamps(deck, NULL, spare);
    if (spare_lamp_count(deck) == 0)
        TELL(reason, "Each card’s rings put one light right, so all their rings together put the "
                     "whole board right.");
    else
        TELL(reason,
             "Without a card, %s came out right too. Otherwise there would be no solution, for "
             "one more card would spoil its own light.",
             spare);
    TELL(prompt, "The collected rings are a solution, of %zu %s.", presses,
         plural(presses, "press", "presses"));
}

static void tell_of_shortening(Narration *words)
{
    TELL(reason, "A quiet card changes no light, so adding it gives another solution. Solve "
                 "keeps the one with the fewest rings.");
    TELL(prompt, "Click any card with a +, to get there.");
}

static void tell_of_answer(const Deck *deck, const Matrix *rows, Narration *words)
{
    const size_t presses = board_presses(deck, rows);
    TELL(reason, "The same lights change, with other presses. These are the very rings that Solve "
                 "shows on the board.");
    TELL(prompt, "That is the answer, of %zu %s.", presses, plural(presses, "press", "presses"));
}

static void tell_of_stage(const Walkthrough *walk, const Matrix *rows, Narration *words)
{
    const Deck *deck = walk->deck;
    const Stage *stage = walkthrough_stage(walk);
    switch (stage->kind) {
    case STAGE_DEALT:
        tell_of_dealing(deck, words);
        break;
    case STAGE_SWAP:
        tell_of_swap(deck, *stage->steps, words);
        break;
    case STAGE_SCALE:
        tell_of_scaling(deck, *stage->steps, rows, words);
        break;
    case STAGE_ADD:
        tell_of_adding(deck, *stage->steps, words);
        break;
    case STAGE_REDUCED:
        tell_of_result(deck, words);
        break;
    case STAGE_QUIET:
        tell_of_quiet_cards(walk, words);
        break;
    case STAGE_CLEAR:
        tell_of_clearing(deck, words);
        break;
    case STAGE_STUCK:
        tell_of_dead_end(deck, rows, words);
        break;
    case STAGE_CLEARED:
        tell_of_solution(deck, rows, words);
        break;
    case STAGE_SHORTEN:
        tell_of_shortening(words);
        break;
    case STAGE_SHORTENED:
        tell_of_answer(deck, rows, words);
        break;
    }
}

/* While it plays out, the words must hold still for long enough to be read. */
static void tell_of_playing(const Walkthrough *walk, Narration *words)
{
    const Stage *stage = walkthrough_stage(walk);
    if (stage_is_on_board(stage)) {
        words->prompt[0] = '\0';
        return;
    }
    TELL(reason, "Each light in turn is given to one card, the framed one. Adding that card to the "
                 "others cancels the light on all of them.");
    TELL(prompt, "Light %d of %d: %s", stage->steps->column + 1, walk->deck->presses.lamp_count,
         name_lamp(walk->deck, stage->steps->column).text);
}

Narration narrate_cards(const Walkthrough *walk, const Matrix *rows)
{
    Narration narration, *words = &narration;
    const Stage *stage = walkthrough_stage(walk);
    const CardExercise *exercise = walk->exercise;
    tell_of_stage(walk, rows, words);
    if (walk->playing && stage->step_count > 0) {
        tell_of_playing(walk, words);
    } else if (walk->strayed) {
        const bool has_plus = stage->kind != STAGE_SWAP && stage->kind != STAGE_SCALE;
        TELL(prompt, "That card stays as it is. Click one %s.",
             has_plus ? "with a +" : "with a frame");
    } else if (exercise && walk->at.stage == 0) {
        TELL(reason, "%s", exercise->opening);
        TELL(prompt, "%s", exercise->first_prompt);
    } else if (exercise && deck_is_at_end(walk->deck, walk->at)) {
        TELL(reason, "%s", exercise->conclusion);
        TELL(prompt, "%s", exercise->last_prompt);
    }
    return narration;
}
