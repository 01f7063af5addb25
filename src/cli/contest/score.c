#include "cli/contest/score.h"

#include "base/memory.h"
#include "cli/wait.h"

#include <string.h>

static const double LEAST_BUDGET = 0.001; /* seconds */

bool choose_solvers(const Options *options, SolverList *list)
{
    if (options->solver_count == 0) {
        *list = solver_list();
        for (size_t i = 0; i < list->stray_count; i++)
            complain("%s", list->strays[i].text);
        return true;
    }
    *list = (SolverList){allocate(options->solver_count, sizeof(Solver)), options->solver_count};
    for (size_t i = 0; i < list->count; i++) {
        Error error;
        if (!parse_solver(options->solver_names[i], &list->solvers[i], &error)) {
            complain("%s", error.text);
            solver_list_free(list);
            return false;
        }
    }
    return true;
}

int solver_name_width(const SolverList *list)
{
    size_t width = strlen("solver");
    for (size_t i = 0; i < list->count; i++)
        width = MAX(width, strlen(list->solvers[i].name));
    return (int)width;
}

static void add_answer(Score *score, const Answer *answer, const Puzzle *puzzle,
                       const RunSettings *settings)
{
    if (answer->fault != FAULT_NOT_BUILT)
        score->boards++;
    score->out_of_time |= answer->seconds >= settings->timeout;
    if (answer->late_by > 0)
        score->late++;
    score->late_by = MAX(score->late_by, answer->late_by);
    if (answer->fault != FAULT_NONE) {
        score->failure = (Failure){answer->fault, "", puzzle_clone(puzzle), *settings};
        answer_explain(answer, score->failure.cause, sizeof score->failure.cause);
        if (answer->fault == FAULT_WRONG_PRESSES)
            score->failure.presses = board_clone(&answer->grid);
    } else if (answer_is_usable(answer)) {
        score->right++;
        if (answer->shortest || answer->verdict == VERDICT_UNSOLVABLE)
            score->shortest++;
        score->seconds += answer->seconds;
    } else if (answer->verdict == VERDICT_DECLINED) {
        score->declined++;
    } else {
        score->gave_up++;
        if (answer->too_late)
            score->missed++;
    }
}

size_t score_boards(Score *score, RunSettings settings, const Puzzle *puzzles, size_t count,
                    Mark *marks)
{
    if (score_failed(score) || count == 0)
        return 0;
    settings.solver = score->solver;
    settings.stop_early = true;
    Query *query = query_start(&settings, puzzles, count);
    await_query(query);
    size_t tried = 0;
    for (; tried < query_answer_count(query) && !score_failed(score); tried++) {
        const Answer *answer = query_answer(query, tried);
        add_answer(score, answer, &puzzles[tried], &settings);
        marks[tried] = (Mark){score_failed(score) ? VERDICT_FAULT : answer->verdict,
                              answer->presses, answer->fewest, answer->not_asked};
    }
    query_free(query);
    return tried;
}

void score_free(Score *score)
{
    puzzle_free(&score->failure.puzzle);
    board_free(&score->failure.presses);
}

double budget_from(double timeout, double parts)
{
    return CLAMP(timeout / parts, LEAST_BUDGET, timeout);
}

void score_open_json(const Score *score, Json *json)
{
    json_open(json, NULL, '{');
    json_string(json, "name", score->solver->name);
    json_count(json, "boards", score->boards);
    json_count(json, "right", score->right);
    json_count(json, "shortest", score->shortest);
    json_count(json, "declined", score->declined);
    json_count(json, "gave_up", score->gave_up);
    json_string(json, "fault", score_failed(score) ? fault_name(score->failure.fault) : NULL);
    if (score_failed(score))
        json_string(json, "message", score->failure.cause);
}
