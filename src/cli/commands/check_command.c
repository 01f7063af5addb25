#include "base/memory.h"
#include "base/string.h"
#include "cli/commands/commands.h"
#include "cli/contest/checker.h"
#include "cli/contest/failure.h"
#include "cli/input.h"
#include "cli/wait.h"
#include "host/dropin/warnings.h"

#include <stdlib.h>

static bool failed_on_a_board(const Score *score)
{
    return score_failed(score) && score_ran(score);
}

/* A fault ends the check, and so leaves nothing to say of the kinds. */
static bool shows(const CheckResult *result, Kind kind, Showing showing)
{
    return !score_failed(&result->score) && coverage_showing(&result->coverage, kind) == showing;
}

static void json_kinds(Json *json, const char *key, const CheckResult *result, Showing showing)
{
    json_open(json, key, '[');
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (shows(result, kind, showing))
            json_string(json, NULL, kind_rows[kind].key);
    json_close(json, ']');
}

static void write_json(const Options *options, const CheckResult *result, Json *json)
{
    const Score *score = &result->score;
    score_open_json(score, json);
    json_bool(json, "passed", check_passed(result));
    json_bool(json, "cut_short", result->cut_short);
    json_kinds(json, "too_few", result, SHOWING_TOO_FEW);
    json_kinds(json, "unclaimed", result, SHOWING_NOT_CLAIMED);
    if (failed_on_a_board(score))
        failure_write_json(score, options->program, json);
    json_close(json, '}');
}

static void write_shortfall(const CheckResult *result, Kind kind)
{
    const KindRow *row = &kind_rows[kind];
    const Tally tally = coverage_tally(&result->coverage, kind);
    printf("%s ", result->score.solver->name);
    if (row->claim)
        printf("claims %s, but ", row->claim_name);
    if (tally.unsolved == 0)
        printf("took on none of the %s, beyond trivial ones.\n", row->boards);
    else
        printf("solved %zu of the %zu %s that it took on, which is too few.\n", tally.solved,
               tally.solved + tally.unsolved, row->boards);
}

static void write_shortfalls(const CheckResult *result)
{
    if (shows(result, KIND_ANY, SHOWING_TOO_FEW)) {
        write_shortfall(result, KIND_ANY);
        return;
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (shows(result, kind, SHOWING_TOO_FEW))
            write_shortfall(result, kind);
}

static void write_untested(const CheckResult *result)
{
    char claims[128] = "";
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if (shows(result, kind, SHOWING_NOT_CLAIMED))
            append_text(claims, sizeof claims, "%s%s", *claims ? ", " : "", kind_rows[kind].key);
        if (shows(result, kind, SHOWING_DECLINED))
            printf("  untested, since it declined them: %s\n", kind_rows[kind].boards);
    }
    if (*claims)
        printf("  untested, for want of a claim in .handles: %s\n", claims);
}

static void write_text(const Options *options, const CheckResult *result, int name_width)
{
    const Score *score = &result->score;
    const char *name = score->solver->name;
    printf("%-*s  %s  ", name_width, name, check_passed(result) ? "passed" : "FAILED");
    if (!score_ran(score)) {
        puts("could not be run");
        return;
    }
    printf("%zu %s: %zu right, %zu of them shortest, %zu declined", score->boards,
           plural(score->boards, "board", "boards"), score->right, score->shortest,
           score->declined);
    if (score->gave_up > 0)
        printf(", %zu given up", score->gave_up);
    putchar('\n');
    write_untested(result);

    if (score_failed(score))
        failure_write_text(score, options->program);
    else if (result->cut_short)
        printf("Time cut the check short: %s solved too few %s to judge by.\n"
               "Offer a solution sooner, call xlo_should_stop more often, or raise --timeout.\n",
               name, result->coverage.one_size ? "boards" : "boards of 3x3 and up");
    else if (score->right == 0)
        printf("%s answered no board at all.\n", name);
    else if (!check_passed(result))
        write_shortfalls(result);
    else if (result->hurried)
        printf("%s takes its time, so the later boards each had a short budget.\n", name);
}

static void show_warnings(const Solver *solver)
{
    char *warnings = solver_warnings(solver);
    fflush(stdout); /* keeps the order where both go to one place */
    if (warnings)
        fputs(warnings, stderr);
    free(warnings);
}

/* A solver that nobody named is not failed for rules that it never claimed. */
static void leave_out_unclaiming(SolverList *list, const Rules *rules)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const About about = await_about(&list->solvers[i]);
        if (*about.error.text || !(rules_demands(rules) & ~about.handles))
            list->solvers[kept++] = list->solvers[i];
        else
            complain("%s is left out, since it does not claim these rules", list->solvers[i].name);
    }
    list->count = kept;
}

static ExitStatus check_solvers(const Suite *suite)
{
    const Options *options = suite->options;
    SolverList list;
    if (!choose_solvers(options, &list))
        return STATUS_BAD_INPUT;
    if (options->solver_count == 0 && rules_demands(&suite->given->rules))
        leave_out_unclaiming(&list, &suite->given->rules);

    ExitStatus status = STATUS_DONE;
    CheckResult *results = allocate(list.count, sizeof *results);
    for (size_t i = 0; i < list.count; i++) {
        show_warnings(&list.solvers[i]);
        results[i] = check_solver(suite, &list.solvers[i]);
        if (!check_passed(&results[i]))
            status = MAX(status, STATUS_NEGATIVE);
        if (options->format == FORMAT_TEXT)
            write_text(options, &results[i], solver_name_width(&list));
        if (!score_ran(&results[i].score))
            status = report_failure(&list.solvers[i], results[i].score.failure.cause);
    }
    if (options->format == FORMAT_JSON) {
        Json json = json_begin(false);
        json_open(&json, "solvers", '[');
        for (size_t i = 0; i < list.count; i++)
            write_json(options, &results[i], &json);
        json_close(&json, ']');
        json_end(&json);
    }
    for (size_t i = 0; i < list.count; i++)
        score_free(&results[i].score);
    free(results);
    solver_list_free(&list);
    return status;
}

ExitStatus command_check(const Options *options)
{
    Puzzle given;
    ExitStatus status = input_rules(options, &given);
    if (status != STATUS_DONE)
        return status;
    status = check_solvers(&(Suite){options, &given});
    puzzle_free(&given);
    return status;
}
