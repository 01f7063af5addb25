#include "cli/score.h"

#include "base/memory.h"
#include "cli/wait.h"

#include <stdlib.h>

Score *scores_new(const Options *options, size_t *count)
{
    *count = options->operand_count ? options->operand_count : solver_count();
    Score *scores = allocate(*count, sizeof *scores);
    for (size_t i = 0; i < *count; i++) {
        Error error;
        scores[i].solver =
            options->operand_count ? solver_find(options->operands[i], &error) : &built_solvers[i];
        if (!scores[i].solver) {
            complain("%s", error.text);
            free(scores);
            return NULL;
        }
    }
    return scores;
}

void scores_free(Score *scores, size_t count)
{
    for (size_t i = 0; i < count; i++)
        puzzle_free(&scores[i].failed_on);
    free(scores);
}

static void add_answer(Score *score, const Answer *answer, const Puzzle *puzzle)
{
    score->boards++;
    if (answer->fault != FAULT_NONE) {
        score->failure = *answer;
        score->failed_on = puzzle_clone(puzzle);
    } else if (answer_is_usable(answer)) {
        score->right++;
        score->shortest += answer->shortest || answer->verdict == VERDICT_UNSOLVABLE;
        score->seconds += answer->seconds;
    } else if (answer->verdict == VERDICT_DECLINED) {
        score->declined++;
    } else {
        score->gave_up++;
    }
}

void score_boards(Score *score, RunSettings settings, const Puzzle *puzzles, size_t count)
{
    settings.solver = score->solver;
    settings.stop_early = true;
    score->failed_at = settings.effort;
    Query *query = query_start(&settings, puzzles, count);
    await_query(query);
    for (size_t i = 0; i < query_answer_count(query) && !score_failed(score); i++) {
        add_answer(score, query_answer(query, i), &puzzles[i]);
        score->out_of_time |= query_answer(query, i)->seconds >= settings.timeout;
    }
    query_free(query);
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
}
