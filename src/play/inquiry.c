#include "play/inquiry.h"

#include "base/clock.h"

static const double LONG_SEARCH = 1; /* seconds */

static void start(Inquiry *inquiry, const Solver *solver)
{
    inquiry->settings.solver = solver;
    inquiry->query = query_start(&inquiry->settings, &inquiry->puzzle, 1);
}

void inquiry_ask(Inquiry *inquiry, const RunSettings *settings, const WindowBoard *board)
{
    const Solver *asked = inquiry->declined ? inquiry->declined : inquiry->settings.solver;
    if (asked == settings->solver && window_board_equal(&inquiry->board, board))
        return;

    inquiry_drop(inquiry);
    inquiry->board = *board;
    inquiry->puzzle = (Puzzle){board->rules, {board_grid(&inquiry->board), 2}};
    inquiry->settings = *settings;
    inquiry->asked_at = clock_now();
    start(inquiry, settings->solver);
}

void inquiry_drop(Inquiry *inquiry)
{
    query_free(inquiry->query);
    *inquiry = (Inquiry){0};
}

bool inquiry_step(Inquiry *inquiry)
{
    if (!inquiry->query || !query_step(inquiry->query))
        return false;

    Answer *answer = &inquiry->answer;
    *answer = *query_answer(inquiry->query, 0);
    Grid marks = grid_over(inquiry->marks, inquiry->board.rules.width, inquiry->board.rules.height);
    if (answer_is_usable(answer))
        grid_copy(&marks, &answer->grid.bits);
    answer->grid = (Board){marks, 2};
    answer->reason = "could not be compiled";
    query_free(inquiry->query);
    inquiry->query = NULL;

    if (answer->verdict != VERDICT_DECLINED ||
        solver_equal(inquiry->settings.solver, solver_default()))
        return true;
    inquiry->declined = inquiry->settings.solver;
    start(inquiry, solver_default());
    return false;
}

bool inquiry_can_settle(const Inquiry *inquiry)
{
    return inquiry->query && clock_now() > inquiry->asked_at + LONG_SEARCH &&
           query_has_offer(inquiry->query);
}

const Answer *inquiry_answer(const Inquiry *inquiry)
{
    return inquiry->settings.solver && !inquiry->query ? &inquiry->answer : NULL;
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
            (answer->shortest && !grid_get(&answer->grid.bits, cell.x, cell.y)))
            return;
        grid_flip(&answer->grid.bits, cell.x, cell.y);
        answer->fewest = answer->presses = grid_count(&answer->grid.bits);
    }
    board_press(&inquiry->board, cell);
}
