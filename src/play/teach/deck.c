#include "play/teach/deck.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void deal(Deck *deck, const Board *lights)
{
    const PressMatrix *presses = &deck->presses;
    const int lamps = presses->lamp_count, count = presses->button_count, states = lights->states;
    deck->start = matrix_new(count + 1, lamps + count, states);
    for (int card = 0; card < count; card++) {
        memcpy(matrix_row(&deck->start, card), presses->adds[card], (size_t)lamps);
        matrix_row(&deck->start, card)[lamps + card] = 1;
    }
    for (int lamp = 0; lamp < lamps; lamp++) {
        const Cell cell = presses->lamps[lamp];
        const int ahead = board_get(lights, cell) - rules_goal_at(&deck->rules, cell);
        matrix_row(&deck->start, count)[lamp] = (Digit)((ahead + states) % states);
    }

    Matrix cards = deck->start;
    cards.rows = count;
    deck->reduction = reduction_new(matrix_clone(&cards), lamps);
}

static void add_stage(Deck *deck, StageKind kind, const RowStep *steps, int step_count)
{
    deck->stages[deck->stage_count++] = (Stage){kind, steps, step_count};
}

static void stage_reduction(Deck *deck)
{
    static const StageKind kinds[] = {
        [ROW_SWAP] = STAGE_SWAP, [ROW_SCALE] = STAGE_SCALE, [ROW_ADD] = STAGE_ADD};
    const Reduction *reduction = &deck->reduction;
    add_stage(deck, STAGE_DEALT, NULL, 0);
    for (size_t i = 0; i < reduction->step_count; i++) {
        const RowStep *step = &reduction->steps[i];
        Stage *last = &deck->stages[deck->stage_count - 1];
        if (last->kind == kinds[step->kind] && step[-1].column == step->column)
            last->step_count++;
        else
            add_stage(deck, kinds[step->kind], step, 1);
    }
    add_stage(deck, STAGE_REDUCED, NULL, 0);
    if (reduction->pivot_count < deck_card_count(deck))
        add_stage(deck, STAGE_QUIET, NULL, 0);
}

/* No other card changes a card's own lamp, so the board as it starts says how often to add each. */
static void stage_clearing(Deck *deck)
{
    const int board = deck_card_count(deck), states = deck->start.modulus;
    int count = 0;
    for (int card = 0; card < deck->reduction.pivot_count; card++) {
        const int lamp = deck->reduction.pivots[card];
        const int ahead = matrix_row(&deck->start, board)[lamp];
        if (ahead != 0)
            deck->board_steps[count++] = (RowStep){ROW_ADD, board, card, states - ahead, lamp};
    }
    if (count > 0)
        add_stage(deck, STAGE_CLEAR, deck->board_steps, count);
}

/* The button that the card now in this place was dealt for. */
static int first_button(const Reduction *reduction, int card)
{
    for (size_t i = reduction->step_count; i-- > 0;) {
        const RowStep step = reduction->steps[i];
        if (step.kind == ROW_SWAP && card == step.row)
            card = step.other;
        else if (step.kind == ROW_SWAP && card == step.other)
            card = step.row;
    }
    return card;
}

/* A quiet card was never added to another, so it alone presses the button that it was dealt for.
 * The answer therefore holds it as often as it presses that button. */
static void stage_shortening(Deck *deck, const Board *answer)
{
    RowStep *steps = &deck->board_steps[deck->reduction.pivot_count];
    int count = 0;
    for (int card = deck->reduction.pivot_count; card < deck_card_count(deck); card++) {
        const int button = first_button(&deck->reduction, card);
        const int times = board_get(answer, deck->presses.buttons[button]);
        if (times != 0)
            steps[count++] = (RowStep){ROW_ADD, deck_card_count(deck), card, times, -1};
    }
    if (count == 0)
        return;
    add_stage(deck, STAGE_SHORTEN, steps, count);
    add_stage(deck, STAGE_SHORTENED, NULL, 0);
}

static void stage_ending(Deck *deck, const Board *answer)
{
    add_stage(deck, STAGE_CLEARED, NULL, 0);
    Matrix rows = deck_rows(deck, (Bookmark){deck->stage_count - 1});
    const Digit *board = matrix_row(&rows, deck_card_count(deck));
    if (digits_weight(board, (size_t)deck->presses.lamp_count) > 0)
        deck->stages[deck->stage_count - 1].kind = STAGE_STUCK;
    else if (answer && rules_count_presses(&deck->rules, answer) <= deck_count_presses(deck, board))
        stage_shortening(deck, answer);
    matrix_free(&rows);
}

Deck *deck_new(const Puzzle *puzzle, const Board *answer, Error *error)
{
    Deck *deck = allocate(1, sizeof *deck);
    if (!press_matrix_make(&puzzle->rules, MAX_CARDS, &deck->presses, error)) {
        free(deck);
        return NULL;
    }
    deck->rules = rules_clone(&puzzle->rules);
    deck->goal_was_open = puzzle->rules.goal == GOAL_SAME;
    if (deck->goal_was_open)
        rules_set_goal(&deck->rules, answer ? puzzle_state_reached(puzzle, answer) : GOAL_OFF);
    deal(deck, &puzzle->lights);
    stage_reduction(deck);
    stage_clearing(deck);
    stage_ending(deck, answer);
    return deck;
}

void deck_free(Deck *deck)
{
    if (!deck)
        return;
    rules_free(&deck->rules);
    reduction_free(&deck->reduction);
    matrix_free(&deck->start);
    free(deck);
}

/* ---- Going through it ---- */

Matrix deck_rows(const Deck *deck, Bookmark at)
{
    Matrix rows = matrix_clone(&deck->start);
    for (int stage = 0; stage <= at.stage; stage++)
        for (int i = 0; i < deck->stages[stage].step_count; i++)
            if (stage < at.stage || at.taken >> i & 1)
                matrix_apply(&rows, deck->stages[stage].steps[i]);
    return rows;
}

size_t deck_count_presses(const Deck *deck, const Digit *row)
{
    size_t count = 0;
    for (int button = 0; button < deck->presses.button_count; button++)
        count += (size_t)abs(rules_turns(&deck->rules, row[deck->presses.lamp_count + button]));
    return count;
}

StepSet deck_steps_left(const Deck *deck, Bookmark at)
{
    return (((StepSet)1 << deck->stages[at.stage].step_count) - 1) & ~at.taken;
}

StepSet deck_step_of_card(const Deck *deck, Bookmark at, int card)
{
    const Stage *stage = &deck->stages[at.stage];
    for (int i = 0; i < stage->step_count; i++) {
        const RowStep step = stage->steps[i];
        if (step.row == card || (step.other == card && stage->kind != STAGE_ADD))
            return (StepSet)1 << i & ~at.taken;
    }
    return 0;
}

bool deck_features_card(const Deck *deck, Bookmark at, int card)
{
    const Stage *stage = &deck->stages[at.stage];
    if (stage->kind == STAGE_QUIET)
        return card >= deck->reduction.pivot_count;
    if (stage->kind == STAGE_SWAP || stage->kind == STAGE_SCALE)
        return deck_step_of_card(deck, at, card) != 0;
    return stage->kind == STAGE_ADD && card == stage->steps->other;
}

StepSet deck_next_steps(const Deck *deck, Bookmark at)
{
    const StepSet left = deck_steps_left(deck, at);
    return left && stage_is_on_board(&deck->stages[at.stage]) ? (StepSet)1 << word_lowest(left)
                                                              : left;
}

Bookmark deck_advance(const Deck *deck, Bookmark at, StepSet steps)
{
    at.taken |= steps;
    if (deck_steps_left(deck, at) != 0 || deck_is_at_end(deck, at))
        return at;
    return (Bookmark){at.stage + 1};
}

Bookmark deck_retreat(const Deck *deck, Bookmark at)
{
    if (at.taken == 0 && at.stage > 0)
        at = (Bookmark){at.stage - 1, deck_steps_left(deck, (Bookmark){at.stage - 1})};
    if (at.taken == 0 || !stage_is_on_board(&deck->stages[at.stage]))
        return (Bookmark){at.stage};
    const StepSet last = (StepSet)1 << word_highest(at.taken);
    return (Bookmark){at.stage, at.taken ^ last};
}
