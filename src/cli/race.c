#include "base/memory.h"
#include "base/string.h"
#include "cli/commands.h"
#include "cli/score.h"
#include "lights/generator.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_BOARDS = 100, MAX_CELLS_IN_ALL = 1 << 30 };

static double time_per_board(const Score *score)
{
    return score->right ? score->seconds / (double)score->right : 0;
}

static int by_rank(const void *a, const void *b)
{
    const Score *first = a, *second = b;
    if (score_failed(first) != score_failed(second))
        return score_failed(first) ? 1 : -1;
    if (first->right != second->right)
        return first->right > second->right ? -1 : 1;
    if (first->shortest != second->shortest)
        return first->shortest > second->shortest ? -1 : 1;
    if (first->seconds != second->seconds)
        return first->seconds < second->seconds ? -1 : 1;
    return strcmp(first->solver->name, second->solver->name);
}

static void write_json(const Rules *rules, const Score *scores, size_t count)
{
    Json json = json_begin(false);
    json_rules(&json, rules);
    json_open(&json, "solvers", '[');
    for (const Score *score = scores; score < scores + count; score++) {
        score_open_json(score, &json);
        if (score->right)
            json_real(&json, "seconds", time_per_board(score));
        else
            json_string(&json, "seconds", NULL);
        if (score->solver->source_size)
            json_count(&json, "source_bytes", (uint64_t)score->solver->source_size);
        else
            json_string(&json, "source_bytes", NULL);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_end(&json);
}

static void write_text(const Rules *rules, size_t boards, const Score *scores, size_t count)
{
    char name[RULES_TEXT_SIZE];
    rules_describe(rules, name);
    printf("%s, %zu %s\n\n", name, boards, plural(boards, "board", "boards"));
    printf("    %-*s    right  shortest   per board  source bytes\n", solver_name_width(),
           "solver");
    for (const Score *score = scores; score < scores + count; score++) {
        char time[24] = "-", source[24] = "-", remark[128] = "";
        if (score->right)
            format_seconds(time, sizeof time, time_per_board(score));
        if (score->solver->source_size)
            put_text(source, sizeof source, "%ld", score->solver->source_size);
        if (score_failed(score))
            answer_explain(&score->failure, remark, sizeof remark);
        else if (score->out_of_time)
            put_text(remark, sizeof remark, "ran out of time");
        else if (score->declined)
            put_text(remark, sizeof remark, "declined %zu", score->declined);
        printf("%2td  %-*s  %7zu  %8zu  %*s  %12s%s%s\n", score - scores + 1, solver_name_width(),
               score->solver->name, score->right, score->shortest, strstr(time, "µ") ? 11 : 10,
               time, source, *remark ? "  " : "", remark);
    }
}

ExitStatus command_race(const Options *options)
{
    const Rules rules = options_rules(options);
    const size_t most = MAX(
        MAX_CELLS_IN_ALL / (words_for((size_t)rules.width) * WORD_BITS * (size_t)rules.height), 1);
    const size_t boards = options->boards                        ? (size_t)options->boards
                          : option_given(options, OPTION_ALL_ON) ? 1
                                                                 : MIN(USUAL_BOARDS, most);
    if (boards > most) {
        complain("--boards: at this size the limit is %zu", most);
        return STATUS_BAD_INPUT;
    }
    size_t count = 0;
    Score *scores = scores_new(options, &count);
    if (!scores)
        return STATUS_BAD_INPUT;

    Random random = {options->seed};
    Puzzle *puzzles = allocate(boards, sizeof *puzzles);
    for (size_t i = 0; i < boards; i++) {
        puzzles[i] = puzzle_new(&rules);
        if (option_given(options, OPTION_ALL_ON))
            puzzle_fill(&puzzles[i], 1);
        else
            generate_random(&puzzles[i], random_next(&random));
    }
    const RunSettings settings = {.effort = option_given(options, OPTION_ANY) ? EFFORT_ANY
                                                                              : EFFORT_SHORTEST,
                                  .timeout = options_timeout(options, USUAL_TIMEOUT)};
    for (size_t i = 0; i < count; i++)
        score_boards(&scores[i], settings, puzzles, boards);

    qsort(scores, count, sizeof *scores, by_rank);
    if (options->format == FORMAT_JSON)
        write_json(&rules, scores, count);
    else
        write_text(&rules, boards, scores, count);
    for (size_t i = 0; i < boards; i++)
        puzzle_free(&puzzles[i]);
    free(puzzles);
    scores_free(scores, count);
    return STATUS_DONE;
}
