#include "cli/contest/failure.h"
#include "formats/write/puzzle_json.h"

#include "base/string.h"
#include "base/text_buffer.h"
#include "formats/write/notation_writer.h"
#include "host/dropin/cache.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE_SHOWN = 16 };

#define BOARD_FILE "board.txt"
#define PRESSES_FILE "presses.txt"
#define LEFT_FILE "left.txt"

typedef struct {
    const Failure *failure;
    Puzzle left;            /* after the presses, if they were wrong */
    char folder[PATH_SIZE]; /* with the files of a large board, or "" */
} Evidence;

static bool has_presses(const Failure *failure)
{
    return failure->fault == FAULT_WRONG_PRESSES;
}

static bool is_large(const Rules *rules)
{
    if (rules->shape)
        return rules_cells(rules) > (size_t)LONGEST_SIDE_SHOWN * LONGEST_SIDE_SHOWN;
    return MAX(rules->width, rules->height) > LONGEST_SIDE_SHOWN;
}

static void write_start(FILE *out, const Evidence *evidence)
{
    write_puzzle(out, &evidence->failure->puzzle);
}

static void write_pressed(FILE *out, const Evidence *evidence)
{
    write_presses(out, &evidence->left.rules, &evidence->failure->presses);
}

static void write_left(FILE *out, const Evidence *evidence)
{
    write_puzzle(out, &evidence->left);
}

static bool save_file(const Evidence *evidence, const char *name,
                      void (*write)(FILE *, const Evidence *))
{
    char path[PATH_SIZE];
    put_text(path, sizeof path, "%s/%s", evidence->folder, name);
    FILE *out = fopen(path, "w");
    if (!out)
        return false;
    write(out, evidence);
    const bool written = !ferror(out);
    return fclose(out) == 0 && written;
}

static bool save_files(const Evidence *evidence)
{
    if (!save_file(evidence, BOARD_FILE, write_start))
        return false;
    return !has_presses(evidence->failure) || (save_file(evidence, PRESSES_FILE, write_pressed) &&
                                               save_file(evidence, LEFT_FILE, write_left));
}

/* Its `left` is to be freed. Where the files cannot be written, even a large board is shown. */
static Evidence gather_evidence(const Failure *failure)
{
    Evidence evidence = {failure, puzzle_clone(&failure->puzzle)};
    if (has_presses(failure))
        puzzle_press(&evidence.left, &failure->presses);
    const bool has_folder = is_large(&failure->puzzle.rules) && workshop_make(evidence.folder);
    if (has_folder && !save_files(&evidence)) {
        workshop_remove(evidence.folder);
        evidence.folder[0] = '\0';
    }
    return evidence;
}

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
    for (; *word; word++) {
        if (*word == '\'')
            fputs("'\\''", out);
        else
            fputc(*word, out);
    }
    fputc('\'', out);
}

/* Flags cannot state all rules, so such a puzzle is given line by line. */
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

/* Up to the options that say how to solve it. */
static void write_command_for_board(FILE *out, const Evidence *evidence, const char *program)
{
    const Puzzle *puzzle = &evidence->failure->puzzle;
    const Rules *rules = &puzzle->rules;
    char path[PATH_SIZE], piece[PIECE_NAME_SIZE];
    if (*evidence->folder) {
        put_text(path, sizeof path, "%s/" BOARD_FILE, evidence->folder);
        write_for_shell(out, program);
        fputs(" solve ", out);
        write_for_shell(out, path);
    } else if (rules_are_basic(rules)) {
        piece_name(rules->piece, piece);
        fputs("echo ", out);
        write_board(out, &puzzle->lights, '/');
        fputs(" | ", out);
        write_for_shell(out, program);
        fprintf(out, " solve --size %dx%d --piece %s%s", rules->width, rules->height, piece,
                rules->torus ? " --torus" : "");
    } else {
        write_lines_for_shell(out, puzzle);
        fputs(" | ", out);
        write_for_shell(out, program);
        fputs(" solve", out);
    }
}

/* The caller frees it. */
static char *repeat_command(const Evidence *evidence, const Solver *solver, const char *program)
{
    const Failure *failure = evidence->failure;
    TextBuffer buffer;
    FILE *out = text_buffer_open(&buffer);
    write_command_for_board(out, evidence, program);
    fputs(" --solver ", out);
    write_for_shell(out, solver->path ? solver->path : solver->name);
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

static void show_boards(const Evidence *evidence)
{
    const Failure *failure = evidence->failure;
    const Rules *rules = &failure->puzzle.rules;
    write_cell_rules(stdout, rules, "");
    write_lights(stdout, rules, &failure->puzzle.lights, '\n');
    putchar('\n');
    if (!has_presses(failure))
        return;
    if (board_is_empty(&failure->presses)) {
        puts("It pressed nothing.");
        return;
    }
    puts("It pressed");
    write_pressed(stdout, evidence);
    puts("which leaves");
    write_lights(stdout, rules, &evidence->left.lights, '\n');
    putchar('\n');
}

static void point_to_files(const Evidence *evidence)
{
    char folder[PATH_SIZE];
    put_text(folder, sizeof folder, "%s", evidence->folder);
    make_printable(folder);
    printf("%s/" BOARD_FILE "\n", folder);
    if (has_presses(evidence->failure))
        puts("Beside it, " PRESSES_FILE " has the presses, and " LEFT_FILE " what they leave.");
}

void failure_write_text(const Score *score, const char *program)
{
    Evidence evidence = gather_evidence(&score->failure);
    char rules[RULES_TEXT_SIZE], *command = repeat_command(&evidence, score->solver, program);
    rules_describe(&evidence.left.rules, rules);
    printf("\nOn this board of %s, %s %s:\n", rules, score->solver->name, score->failure.cause);
    if (*evidence.folder)
        point_to_files(&evidence);
    else
        show_boards(&evidence);
    printf("\nTo repeat it (if that works, look for state left over from earlier boards):\n%s\n\n",
           command);
    free(command);
    puzzle_free(&evidence.left);
}

void failure_write_json(const Score *score, const char *program, Json *json)
{
    const Failure *failure = &score->failure;
    Evidence evidence = gather_evidence(failure);
    char *command = repeat_command(&evidence, score->solver, program);
    json_rules(json, &failure->puzzle.rules);
    json_grid(json, "board", &failure->puzzle.lights);
    if (has_presses(failure)) {
        json_grid(json, "pressed", &failure->presses);
        json_grid(json, "left", &evidence.left.lights);
    }
    json_string(json, "command", command);
    free(command);
    puzzle_free(&evidence.left);
}
