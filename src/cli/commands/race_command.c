#include "base/memory.h"
#include "base/string.h"
#include "cli/commands/commands.h"
#include "cli/contest/score.h"
#include "cli/input.h"
#include "cli/wait.h"
#include "deal/generator.h"
#include "formats/write/notation_writer.h"
#include "formats/write/puzzle_json.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_BOARDS = 100, MAX_CELLS_IN_ALL = 1 << 30 };

typedef struct {
    Score score;
    Mark *marks;     /* for the boards that it tried */
    double budget;   /* seconds for each board after one that took all its time, or 0 */
    double over_par; /* presses, on average; negative if that says nothing */
} Runner;

/* A solver that works until it is stopped must not spend the usual time-out on every board. */
static Runner run_course(const Options *options, const Solver *solver, const Puzzle *puzzles,
                         size_t boards)
{
    Runner runner = {{solver}, allocate(boards, sizeof(Mark)), .over_par = -1};
    RunSettings settings = options_run_settings(options);
    settings.timeout = options_timeout(options, USUAL_TIMEOUT);
    settings.strict = true;
    const size_t done = score_boards(&runner.score, settings, puzzles, boards, runner.marks);

    /* The rest share one usual time-out, but each gets the whole of one that the user chose. */
    const double parts = option_given(options, OPTION_TIMEOUT) ? 1 : (double)boards;
    settings.budget = budget_from(settings.timeout, parts);
    const size_t on_budget =
        score_boards(&runner.score, settings, puzzles + done, boards - done, runner.marks + done);
    if (on_budget > 0)
        runner.budget = settings.budget;
    return runner;
}

static bool has_solved(const Runner *runner, size_t board)
{
    return board < runner->score.boards && runner->marks[board].verdict == VERDICT_SOLVED;
}

/* Where the engine cannot prove a par, the fewest that anyone found stands in for it. */
static void measure_against_par(Runner *runner, const Runner *all, size_t count)
{
    size_t excess = 0;
    for (size_t board = 0; board < runner->score.boards; board++) {
        if (!has_solved(runner, board))
            continue;
        size_t par = SIZE_MAX;
        for (const Runner *other = all; other < all + count; other++)
            if (has_solved(other, board))
                par = MIN(par, other->marks[board].fewest);
        excess += runner->marks[board].presses - par;
    }
    if (runner->score.right > 0)
        runner->over_par = (double)excess / (double)runner->score.right;
}

static double time_per_board(const Score *score)
{
    return score->right ? score->seconds / (double)score->right : 0;
}

static bool has_rank(const Score *score)
{
    return score->right > 0;
}

static int by_rank(const void *a, const void *b)
{
    const Runner *one = a, *other = b;
    const Score *first = &one->score, *second = &other->score;
    if (has_rank(first) != has_rank(second))
        return has_rank(first) ? -1 : 1;
    if (score_failed(first) != score_failed(second))
        return score_failed(first) ? 1 : -1;
    if (first->right != second->right)
        return first->right > second->right ? -1 : 1;
    if (one->over_par != other->over_par)
        return one->over_par < other->over_par ? -1 : 1;
    if (first->shortest != second->shortest)
        return first->shortest > second->shortest ? -1 : 1;
    if (first->seconds != second->seconds)
        return first->seconds < second->seconds ? -1 : 1;
    return strcmp(first->solver->name, second->solver->name);
}

static void json_real_if(Json *json, const char *key, double value, bool known)
{
    if (known)
        json_real(json, key, value);
    else
        json_string(json, key, NULL);
}

static void json_count_if(Json *json, const char *key, uint64_t value, bool known)
{
    if (known)
        json_count(json, key, value);
    else
        json_string(json, key, NULL);
}

static void write_json(const Rules *rules, const Runner *runners, size_t count)
{
    Json json = json_begin(false);
    json_rules(&json, rules);
    json_open(&json, "solvers", '[');
    for (const Runner *runner = runners; runner < runners + count; runner++) {
        const Score *score = &runner->score;
        score_open_json(score, &json);
        json_count_if(&json, "rank", (uint64_t)(runner - runners) + 1, has_rank(score));
        json_count(&json, "late", score->late);
        json_real_if(&json, "late_by", score->late_by, score->late > 0);
        json_real_if(&json, "seconds", time_per_board(score), score->right > 0);
        json_real_if(&json, "over_par", runner->over_par, runner->over_par >= 0);
        json_real_if(&json, "budget", runner->budget, runner->budget > 0);
        json_count_if(&json, "source_bytes", (uint64_t)score->solver->source_size,
                      score->solver->source_size > 0);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_end(&json);
}

static void write_remarks(const Runner *runner)
{
    const Score *score = &runner->score;
    char budget[24], late_by[24];
    format_seconds(late_by, sizeof late_by, score->late_by);
    format_seconds(budget, sizeof budget, runner->budget);
    if (score->declined > 0)
        printf("  declined %zu", score->declined);
    if (score->gave_up > score->missed)
        printf("  gave up %zu", score->gave_up - score->missed);
    if (runner->budget > 0)
        printf("  held to %s", budget);
    if (score->late > 0)
        printf("  late on %zu, by up to %s", score->late, late_by);
    if (score_failed(score))
        printf("  %s", score_ran(score) ? score->failure.cause : "could not be run");
    putchar('\n');
}

static void write_text(const Rules *rules, size_t boards, const Runner *runners,
                       const SolverList *list)
{
    const int width = solver_name_width(list);
    char name[RULES_TITLE_SIZE];
    rules_title(rules, name);
    printf("%s, %zu %s\n\n", name, boards, plural(boards, "board", "boards"));
    printf("    %-*s    right  shortest  over par   per board  source bytes\n", width, "solver");
    for (size_t i = 0; i < list->count; i++) {
        const Score *score = &runners[i].score;
        char rank[24] = "-", excess[24] = "-", time[24] = "-", source[24] = "-";
        if (has_rank(score))
            put_text(rank, sizeof rank, "%zu", i + 1);
        if (runners[i].over_par >= 0)
            put_text(excess, sizeof excess, "%.2f", runners[i].over_par);
        if (score->right)
            format_seconds(time, sizeof time, time_per_board(score));
        if (score->solver->source_size)
            put_text(source, sizeof source, "%ld", score->solver->source_size);
        const int time_width = strstr(time, "µ") ? 11 : 10; /* printf counts its two bytes */
        printf("%2s  %-*s  %7zu  %8zu  %8s  %*s  %12s", rank, width, score->solver->name,
               score->right, score->shortest, excess, time_width, time, source);
        write_remarks(&runners[i]);
    }
}

static ExitStatus race(const Options *options, const SolverList *list, const Puzzle *puzzles,
                       size_t boards)
{
    ExitStatus status = STATUS_DONE;
    Runner *runners = allocate(list->count, sizeof *runners);
    for (size_t i = 0; i < list->count; i++) {
        runners[i] = run_course(options, &list->solvers[i], puzzles, boards);
        if (!score_ran(&runners[i].score))
            status = report_failure(&list->solvers[i], runners[i].score.failure.cause);
    }
    for (size_t i = 0; i < list->count && !option_given(options, OPTION_ANY); i++)
        measure_against_par(&runners[i], runners, list->count);

    qsort(runners, list->count, sizeof *runners, by_rank);
    if (options->format == FORMAT_JSON)
        write_json(&puzzles[0].rules, runners, list->count);
    else
        write_text(&puzzles[0].rules, boards, runners, list);
    for (size_t i = 0; i < list->count; i++) {
        score_free(&runners[i].score);
        free(runners[i].marks);
    }
    free(runners);
    return status;
}

static size_t boards_to_race(const Options *options, size_t most)
{
    if (options->boards)
        return (size_t)options->boards;
    return option_given(options, OPTION_ALL_ON) ? 1 : MIN(USUAL_BOARDS, most);
}

static ExitStatus race_on_dealt_boards(const Options *options, const SolverList *list,
                                       const Rules *rules)
{
    const size_t bits_per_board =
        words_for((size_t)rules->width) * WORD_BITS * (size_t)rules->height;
    const size_t most = MAX(MAX_CELLS_IN_ALL / bits_per_board, 1);
    const size_t boards = boards_to_race(options, most);
    if (boards > most) {
        complain("--boards: at this size the limit is %zu", most);
        return STATUS_BAD_INPUT;
    }

    Random random = {options->seed};
    Puzzle *puzzles = allocate(boards, sizeof *puzzles);
    for (size_t i = 0; i < boards; i++) {
        puzzles[i] = puzzle_new(rules);
        if (option_given(options, OPTION_ALL_ON))
            puzzle_fill(&puzzles[i], 1);
        else
            generate_random(&puzzles[i], random_next(&random));
    }
    const ExitStatus status = race(options, list, puzzles, boards);
    for (size_t i = 0; i < boards; i++)
        puzzle_free(&puzzles[i]);
    free(puzzles);
    return status;
}

/* A file whose board is solved already, such as a bare graph, can only be meant for its rules. */
static bool races_on_given_board(const Options *options, const Puzzle *given)
{
    const bool asks_for_boards =
        option_given(options, OPTION_BOARDS) || option_given(options, OPTION_ALL_ON);
    return options_take_rules_from_input(options) && !asks_for_boards && !puzzle_is_solved(given);
}

ExitStatus command_race(const Options *options)
{
    SolverList list;
    if (!choose_solvers(options, &list))
        return STATUS_BAD_INPUT;
    Puzzle given;
    ExitStatus status = input_rules(options, &given);
    if (status == STATUS_DONE) {
        status = races_on_given_board(options, &given)
                     ? race(options, &list, &given, 1)
                     : race_on_dealt_boards(options, &list, &given.rules);
        puzzle_free(&given);
    }
    solver_list_free(&list);
    return status;
}
