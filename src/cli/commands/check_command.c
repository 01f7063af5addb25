#include "base/memory.h"
#include "base/string.h"
#include "base/text_buffer.h"
#include "cli/checker.h"
#include "cli/commands/commands.h"
#include "cli/wait.h"
#include "formats/write/notation_writer.h"

#include <stdlib.h>
#include <string.h>

static bool needs_no_quotes(char c)
{
    return is_letter(c) || is_digit(c) || strchr("/._+-", c);
}

static void write_for_shell(FILE *out, const char *word)
{
    const char *plain = word;
    while (*plain && needs_no_quotes(*plain))
        plain++;
    if (!*plain) {
        fputs(word, out);
        return;
    }
    fputc('\'', out);
    for (; *word; word++)
        fprintf(out, "%s%c", *word == '\'' ? "'\\'" : "", *word);
    fputc('\'', out);
}

/* Only a text can state wires, so such a puzzle is given line by line. */
static void write_lines_for_shell(FILE *out, const Puzzle *puzzle)
{
    char *text = puzzle_text(puzzle);
    fputs("printf '%s\\n'", out);
    for (char *rest = NULL, *line = strtok_r(text, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        fputc(' ', out);
        write_for_shell(out, line);
    }
    free(text);
}

/* The caller frees it. */
static char *repeat_command(const Options *options, const Score *score)
{
    const Failure *failure = &score->failure;
    const Rules *rules = &failure->puzzle.rules;
    char piece[PIECE_NAME_SIZE];
    TextBuffer buffer;
    FILE *out = text_buffer_open(&buffer);
    piece_name(rules->piece, piece);
    if (rules_demands(rules)) {
        write_lines_for_shell(out, &failure->puzzle);
    } else {
        fputs("echo ", out);
        write_board(out, &failure->puzzle.lights, '/');
    }
    fputs(" | ", out);
    write_for_shell(out, options->program);
    fputs(" solve --solver ", out);
    write_for_shell(out, score->solver->path ? score->solver->path : score->solver->name);
    fprintf(out, " --size %dx%d --piece %s%s", rules->width, rules->height, piece,
            rules->torus ? " --torus" : "");
    if (failure->settings.effort == EFFORT_ANY)
        fputs(" --any", out);
    if (failure->fault == FAULT_TIMEOUT)
        fprintf(out, " --timeout %g", failure->settings.timeout);
    else if (failure->settings.budget > 0)
        fprintf(out, " --timeout %g", failure->settings.budget);
    char *text = text_buffer_close(&buffer);
    make_printable(text);
    return text;
}

static bool failed_on_a_board(const Score *score)
{
    return score_failed(score) && score_ran(score);
}

static void write_json(const Options *options, const CheckResult *result, Json *json)
{
    const Score *score = &result->score;
    score_open_json(score, json);
    json_bool(json, "passed", check_passed(result));
    json_bool(json, "cut_short", result->cut_short);
    if (failed_on_a_board(score)) {
        char *command = repeat_command(options, score);
        json_rules(json, &score->failure.puzzle.rules);
        json_grid(json, "board", &score->failure.puzzle.lights);
        json_string(json, "command", command);
        free(command);
    }
    json_close(json, '}');
}

static void write_failure(const Options *options, const Score *score)
{
    char rules[RULES_TEXT_SIZE], *command = repeat_command(options, score);
    rules_describe(&score->failure.puzzle.rules, rules);
    printf("\n%s %s, on this board of %s:\n", score->solver->name, score->failure.cause, rules);
    write_cell_rules(stdout, &score->failure.puzzle.rules, "");
    write_board(stdout, &score->failure.puzzle.lights, '\n');
    printf("\nTo repeat it (if that works, look for state left over from earlier boards):\n%s\n\n",
           command);
    free(command);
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

    if (score_failed(score))
        write_failure(options, score);
    else if (result->cut_short)
        printf("Time cut the check short: %s solved too few %s to judge by.\n"
               "Offer a solution sooner, call xlo_should_stop more often, or raise --timeout.\n",
               name, option_given(options, OPTION_SIZE) ? "boards" : "boards of 3x3 and up");
    else if (!check_passed(result))
        printf("%s answered no board at all.\n", name);
    else if (result->hurried)
        printf("%s takes its time, so the later boards each had a short budget.\n", name);
}

ExitStatus command_check(const Options *options)
{
    SolverList list;
    if (!choose_solvers(options, &list))
        return STATUS_BAD_INPUT;

    ExitStatus status = STATUS_DONE;
    CheckResult *results = allocate(list.count, sizeof *results);
    for (size_t i = 0; i < list.count; i++) {
        results[i] = check_solver(options, &list.solvers[i]);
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
