#include "play/inquiry.h"

#include "base/clock.h"

static const double LONG_SEARCH = 1; /* seconds */

static void start(Inquiry *inquiry, const Solver *solver)
{
    inquiry->terms.solver = solver;
    inquiry->trial = trial_start(&inquiry->terms, &inquiry->puzzle, 1);
}

void inquiry_ask(Inquiry *inquiry, const Terms *terms, const Board *board)
{
    const Solver *asked = inquiry->declined ? inquiry->declined : inquiry->terms.solver;
    if (asked == terms->solver && board_equal(&inquiry->board, board))
        return;

    inquiry_drop(inquiry);
    inquiry->board = *board;
    inquiry->puzzle = (Puzzle){board->rules, board_grid(&inquiry->board)};
    inquiry->terms = *terms;
    inquiry->asked_at = clock_now();
    start(inquiry, terms->solver);
}

void inquiry_drop(Inquiry *inquiry)
{
    trial_free(inquiry->trial);
    *inquiry = (Inquiry){0};
}

bool inquiry_step(Inquiry *inquiry)
{
    if (!inquiry->trial || !trial_step(inquiry->trial))
        return false;

    Answer *answer = &inquiry->answer;
    *answer = *trial_answer(inquiry->trial, 0);
    Grid marks = grid_over(inquiry->marks, inquiry->board.rules.width, inquiry->board.rules.height);
    if (answer_is_usable(answer))
        grid_copy(&marks, &answer->grid);
    answer->grid = marks;
    trial_free(inquiry->trial);
    inquiry->trial = NULL;

    if (answer->verdict != VERDICT_DECLINED || inquiry->terms.solver == solver_default())
        return true;
    inquiry->declined = inquiry->terms.solver;
    start(inquiry, solver_default());
    return false;
}

bool inquiry_can_settle(const Inquiry *inquiry)
{
    return inquiry->trial && clock_now() > inquiry->asked_at + LONG_SEARCH &&
           trial_has_offer(inquiry->trial);
}

const Answer *inquiry_answer(const Inquiry *inquiry)
{
    return inquiry->terms.solver && !inquiry->trial ? &inquiry->answer : NULL;
}

/* The rest of a shortest solution is a shortest solution, and a witness holds for ever. Where a
 * long search proved nothing, another would not either, so its answer just gains the press. */
void inquiry_follow(Inquiry *inquiry, Cell cell)
{
    Answer *answer = &inquiry->answer;
    if (!inquiry_answer(inquiry) || !answer_is_usable(answer))
        return;
    if (answer->verdict == VERDICT_SOLVED) {
        if (answer->fewest < answer->presses ||
            (answer->shortest && !grid_get(&answer->grid, cell.x, cell.y)))
            return;
        grid_flip(&answer->grid, cell.x, cell.y);
        answer->fewest = answer->presses = grid_count(&answer->grid);
    }
    board_press(&inquiry->board, cell);
}
