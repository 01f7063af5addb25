#include "host/answer.h"

#include "base/string.h"

#include <string.h>

void referee_free(Referee *referee)
{
    reach_free(&referee->reach);
    board_free(&referee->wanted);
    board_free(&referee->made);
}

static void referee_prepare(Referee *referee, const Rules *rules)
{
    if (!rules_same_moves(&referee->reach.rules, rules)) {
        referee_free(referee);
        *referee = (Referee){reach_new(rules), rules_board(rules), rules_board(rules)};
    }
    board_clear(&referee->made);
}

static bool is_solution(Referee *referee, const Puzzle *puzzle, Board *presses)
{
    referee_prepare(referee, &puzzle->rules);
    board_trim(presses); /* a wild pointer may have written anything there */
    rules_keep_buttons(&puzzle->rules, presses);
    reach_apply(&referee->reach, presses, &referee->made);
    for (int target = 0; target < rules_target_count(&puzzle->rules); target++) {
        puzzle_changes(puzzle, target, &referee->wanted);
        if (board_equal(&referee->made, &referee->wanted))
            return true;
    }
    return false;
}

static bool has_witnesses(Referee *referee, const Puzzle *puzzle, const Answer *answer)
{
    referee_prepare(referee, &puzzle->rules);
    for (int target = 0; target < rules_target_count(&puzzle->rules); target++) {
        Board weights = answer_board(answer, target);
        board_trim(&weights);
        rules_keep_lamps(&puzzle->rules, &weights);
        reach_apply_transposed(&referee->reach, &weights, &referee->made);
        puzzle_changes(puzzle, target, &referee->wanted);
        if (!board_is_empty(&referee->made) || board_dot(&weights, &referee->wanted) == 0)
            return false;
    }
    return true;
}

static void convict(Answer *answer, Fault fault, int detail)
{
    answer->verdict = VERDICT_FAULT;
    answer->fault = fault;
    answer->detail = detail;
    answer->shortest = answer->wants_opinion = false;
}

static void judge_ending(Answer *answer, const Output *output, Ending ending)
{
    static const Fault faults[] = {
        [ENDING_RETURNED] = FAULT_CRASH, /* with its output unfinished, it has trampled on memory */
        [ENDING_EXITED] = FAULT_EXIT,      [ENDING_SIGNALLED] = FAULT_CRASH,
        [ENDING_NO_MEMORY] = FAULT_MEMORY, [ENDING_NOT_STARTED] = FAULT_NOT_STARTED,
        [ENDING_TOO_SLOW] = FAULT_TIMEOUT,
    };
    if (output->used_bad_cell)
        convict(answer, FAULT_BAD_CELL, output->bad_cell);
    else if (!output->returned)
        convict(answer, faults[ending.kind], ending.code);
    else if (output->result < XLO_SOLVED || output->result > XLO_DECLINED)
        convict(answer, FAULT_BAD_RESULT, output->result);
}

static void judge_offer(Answer *answer, Referee *referee, const Run *run, size_t index)
{
    Output *output = run->outputs[index];
    answer->grid = output_board(output, &run->puzzles[index].rules, output->offer != 1);
    if (!is_solution(referee, &run->puzzles[index], &answer->grid)) {
        convict(answer, FAULT_WRONG_PRESSES, 0);
    } else if (output->result == XLO_NO_SOLUTION) {
        convict(answer, FAULT_FALSE_UNSOLVABLE, 0);
    } else {
        answer->verdict = VERDICT_SOLVED;
        answer->fewest = answer->presses =
            rules_count_presses(&run->puzzles[index].rules, &answer->grid);
        answer->claims_shortest = output->result == XLO_SHORTEST;
        if (solver_is_engine(run->settings.solver))
            answer->shortest = answer->claims_shortest;
        else
            answer->wants_opinion = run->settings.effort != EFFORT_ANY;
    }
}

static bool is_grave(Fault fault)
{
    return fault != FAULT_NONE && fault != FAULT_TIMEOUT;
}

bool answer_is_failure(const Answer *answer)
{
    return !answer_is_usable(answer) || is_grave(answer->fault);
}

/* Even a solver that heeds xlo_should_stop needs a moment to return. */
static double lateness(const Output *output, double allowed)
{
    const double overrun = output->seconds - allowed, moment = 0.002 + allowed / 10;
    return output->too_late || overrun > moment ? MAX(overrun, 0) : 0;
}

Answer answer_judge(Referee *referee, const Run *run, size_t index)
{
    Output *output = run->outputs[index];
    const bool gave_every_witness =
        output->witnesses == low_bits(rules_target_count(&run->puzzles[index].rules));
    Answer answer = {.verdict = VERDICT_GAVE_UP,
                     .too_late = output->too_late,
                     .seconds = output->seconds,
                     .late_by = lateness(output, run_time_allowed(run, index))};
    judge_ending(&answer, output, run->endings[index]);
    if (output->offer) {
        const Answer ended = answer;
        judge_offer(&answer, referee, run, index);
        if (answer.verdict == VERDICT_FAULT && is_grave(ended.fault))
            return ended; /* what wrecked the solver may have wrecked its offer */
    } else if (answer.fault != FAULT_NONE) {
        return answer;
    } else if (output->result == XLO_NO_SOLUTION && gave_every_witness) {
        answer.verdict = VERDICT_UNSOLVABLE;
        answer.grid = output_board(output, &run->puzzles[index].rules, 0);
        if (!has_witnesses(referee, &run->puzzles[index], &answer))
            convict(&answer, FAULT_BAD_WITNESS, 0);
    } else if (output->result == XLO_NO_SOLUTION) {
        answer.wants_opinion = true;
    } else if (output->result == XLO_DECLINED) {
        answer.verdict = VERDICT_DECLINED;
        answer.not_asked = output->not_asked;
    } else if (output->result != XLO_GAVE_UP) {
        convict(&answer, FAULT_NO_OFFER, 0);
    }
    return answer;
}

bool answer_improve(Answer *best, const Run *run)
{
    const int offer = run->outputs[0]->offer;
    if (!offer)
        return false;
    const Board shared = output_board(run->outputs[0], &run->puzzles[0].rules, offer != 1);
    Board copy = board_clone(&shared);
    Referee referee = {0};
    const size_t presses = rules_count_presses(&run->puzzles[0].rules, &copy);
    const bool better = (!best->grid.bits.words || presses < best->presses) &&
                        is_solution(&referee, &run->puzzles[0], &copy);
    referee_free(&referee);
    board_free(better ? &best->grid : &copy);
    if (better)
        *best = (Answer){VERDICT_SOLVED, .grid = copy, .presses = presses, .fewest = presses};
    return better;
}

static void compare_lengths(Answer *answer, const Answer *opinion)
{
    answer->fewest = MIN(answer->presses, opinion->presses);
    answer->shortest = opinion->shortest && opinion->presses == answer->presses;
    if (answer->claims_shortest && opinion->presses < answer->presses)
        convict(answer, FAULT_NOT_SHORTEST, 0);
}

void answer_weigh_opinion(Answer *answer, const Answer *opinion)
{
    answer->wants_opinion = false;
    if (answer->verdict == VERDICT_SOLVED) {
        if (opinion->verdict == VERDICT_SOLVED)
            compare_lengths(answer, opinion);
    } else if (opinion->verdict == VERDICT_SOLVED) {
        convict(answer, FAULT_FALSE_UNSOLVABLE, 0);
    } else if (opinion->verdict == VERDICT_UNSOLVABLE) {
        answer->verdict = VERDICT_UNSOLVABLE;
        answer->grid = opinion->grid;
    }
}

const char *fault_name(Fault fault)
{
    static const char *const names[] = {
        [FAULT_NONE] = "none",
        [FAULT_CRASH] = "crash",
        [FAULT_EXIT] = "exit",
        [FAULT_TIMEOUT] = "timeout",
        [FAULT_MEMORY] = "memory",
        [FAULT_NOT_STARTED] = "not-started",
        [FAULT_NOT_BUILT] = "not-built",
        [FAULT_BAD_CELL] = "bad-cell",
        [FAULT_BAD_RESULT] = "bad-result",
        [FAULT_NO_OFFER] = "no-offer",
        [FAULT_WRONG_PRESSES] = "wrong-presses",
        [FAULT_FALSE_UNSOLVABLE] = "false-unsolvable",
        [FAULT_BAD_WITNESS] = "bad-witness",
        [FAULT_NOT_SHORTEST] = "not-shortest",
    };
    return names[fault];
}

void answer_explain(const Answer *answer, char *text, size_t size)
{
    switch (answer->fault) {
    case FAULT_NONE:
        put_text(text, size,
                 answer->verdict == VERDICT_DECLINED ? "declined this kind of puzzle"
                                                     : "gave up before it found a solution");
        break;
    case FAULT_CRASH:
        put_text(text, size, "crashed (%s)",
                 answer->detail ? strsignal(answer->detail) : "it overwrote memory");
        break;
    case FAULT_EXIT:
        put_text(text, size, "called exit(%d) instead of returning", answer->detail);
        break;
    case FAULT_TIMEOUT:
        put_text(text, size, "ran out of time and had to be stopped");
        break;
    case FAULT_MEMORY:
        put_text(text, size, "ran out of memory");
        break;
    case FAULT_NOT_STARTED:
        put_text(text, size, "could not be started (%s)", strerror(answer->detail));
        break;
    case FAULT_NOT_BUILT:
        put_text(text, size, "%s", answer->reason);
        break;
    case FAULT_BAD_CELL:
        put_text(text, size, "asked about cell %d, which is off the board", answer->detail);
        break;
    case FAULT_BAD_RESULT:
        put_text(text, size, "returned %d, which is not an xlo_result%s", answer->detail,
                 answer->detail ? " (a return may be missing)" : ", or has no .solve");
        break;
    case FAULT_NO_OFFER:
        put_text(text, size, "claimed a solution without calling xlo_offer");
        break;
    case FAULT_WRONG_PRESSES:
        put_text(text, size, "gave wrong presses, which do not solve the board");
        break;
    case FAULT_FALSE_UNSOLVABLE:
        put_text(text, size, "claimed no solution, but there is one");
        break;
    case FAULT_BAD_WITNESS:
        put_text(text, size, "claimed no solution, with a witness that proves nothing");
        break;
    case FAULT_NOT_SHORTEST:
        put_text(text, size, "claimed that %zu presses are the fewest, but %zu will do",
                 answer->presses, answer->fewest);
        break;
    }
}
