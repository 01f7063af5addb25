#include "play/teach/review.h"

#include "base/memory.h"

#include <stdlib.h>

/* Sets `net` to the presses that are left once the others have cancelled. */
static void cancel_presses(Review *review, const Round *round, Board *net)
{
    const Position *position = round_position(round);
    const Rules *rules = &position->lights.puzzle.rules;
    int *made = allocate(rules_cells(rules), sizeof *made);
    for (size_t i = round->done - (size_t)position->moves; i < round->done; i++) {
        const Move move = round->steps[i].move;
        made[cell_number(rules, move_cell(move))]++;
        board_add(net, move_cell(move), move_turns(move));
    }
    for (Cell cell = {0, 0}; board_has(net, cell); board_step(net, &cell)) {
        const int left = abs(rules_turns(rules, board_get(net, cell))),
                  cancelled = made[cell_number(rules, cell)] - left;
        review->cancelled += (size_t)cancelled;
        board_set(&review->repeats, cell, cancelled < MAX_STATES ? cancelled : 1);
    }
    free(made);
}

/* The turns of one button that two solutions share. */
static int shared_turns(int one, int other)
{
    if (one * other <= 0)
        return 0;
    return abs(one) < abs(other) ? one : other;
}

static void compare(Review *review, const Rules *rules, const Board *net, const Board *shortest)
{
    for (Cell cell = {0, 0}; board_has(net, cell); board_step(net, &cell)) {
        const int yours = rules_turns(rules, board_get(net, cell)),
                  better = rules_turns(rules, board_get(shortest, cell)),
                  shared = shared_turns(yours, better);
        board_add(&review->yours, cell, yours - shared);
        board_add(&review->better, cell, better - shared);
        board_add(&review->quiet, cell, yours - better);
    }
    review->replaced = rules_count_presses(rules, &review->yours);
    review->replacing = rules_count_presses(rules, &review->better);
}

Review review_new(const Round *round, const Board *shortest)
{
    const Rules *rules = &round_position(round)->lights.puzzle.rules;
    Review review = {.repeats = board_new(rules->width, rules->height, MAX_STATES),
                     .yours = rules_board(rules),
                     .better = rules_board(rules),
                     .quiet = rules_board(rules)};
    Board net = rules_board(rules);
    cancel_presses(&review, round, &net);
    if (rules_count_presses(rules, &net) > rules_count_presses(rules, shortest))
        compare(&review, rules, &net, shortest);
    board_free(&net);
    return review;
}

void review_free(Review *review)
{
    board_free(&review->repeats);
    board_free(&review->yours);
    board_free(&review->better);
    board_free(&review->quiet);
}
