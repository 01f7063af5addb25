#include "base/memory.h"
#include "base/string.h"
#include "cli/commands.h"
#include "cli/score.h"
#include "lights/generator.h"
#include "lights/write.h"

#include <stdlib.h>

enum {
    SIZE_FOR_ANY = 7, /* in the list below: 4x4 */
    BOARDS_FOR_A_RULE = 4,
    BOARDS_FOR_THE_CLASSIC = 40,
    MAX_SUITE = 2 * (NAMED_PIECES * BOARDS_FOR_A_RULE + BOARDS_FOR_THE_CLASSIC)
};

static const double CHECK_TIMEOUT = 3;

/* Small ones first, so that the first failure is on a board that one can think about. */
static const struct {
    int width, height;
} sizes[] = {{1, 1}, {2, 1}, {1, 3}, {2, 2}, {3, 2}, {3, 3}, {3, 4}, {4, 4},
             {5, 3}, {5, 5}, {4, 6}, {6, 6}, {9, 5}, {7, 7}, {9, 9}};

/* All on, all off, and then solvable boards in turn with ones that may not be. */
static size_t deal_for_rules(const Rules *rules, Random *random, Puzzle *puzzles)
{
    const size_t count = rules_are_plain_wazir(rules) ? BOARDS_FOR_THE_CLASSIC : BOARDS_FOR_A_RULE;
    for (size_t i = 0; i < count; i++) {
        puzzles[i] = puzzle_new(rules);
        if (i == 0)
            grid_invert(&puzzles[i].lights.bits);
        else if (i % 2 == 1)
            generate_random(&puzzles[i], random_next(random));
        else if (i != BOARDS_FOR_A_RULE)
            grid_randomize(&puzzles[i].lights.bits, random);
    }
    return count;
}

/* A plain solver should be able to visit every solution. */
static bool is_fair(const Rules *rules)
{
    enum { FAIR_NULLITY = 16 };
    if (MAX(rules->width, rules->height) > rules_max_side(rules))
        return false;
    Engine *engine = engine_new(rules);
    const bool fair = engine_nullity(engine) <= FAIR_NULLITY;
    engine_free(engine);
    return fair;
}

/* Every piece, plain and on the torus, unless the options ask for one. */
static size_t deal_suite(const Options *options, int width, int height, Puzzle puzzles[MAX_SUITE])
{
    Random random = {scramble(options->seed) + (uint64_t)width * MAX_SIDE + (uint64_t)height};
    size_t count = 0;
    for (int torus = options->board.rules.torus; torus <= 1; torus++) {
        for (int i = 0; i < (options->board.piece_given ? 1 : NAMED_PIECES); i++) {
            const Rules rules = {options->board.piece_given ? options->board.rules.piece
                                                            : piece_named(i),
                                 width, height, torus, false};
            const bool asked_for = options->board.piece_given &&
                                   option_given(options, OPTION_SIZE) &&
                                   torus == options->board.rules.torus;
            if (asked_for || is_fair(&rules))
                count += deal_for_rules(&rules, &random, puzzles + count);
        }
    }
    return count;
}

/* The path for "any solution will do" can only add a fault, and is not counted. */
static void check_any(Score *score, RunSettings settings, const Puzzle *puzzles, size_t count)
{
    Score aside = {.solver = score->solver};
    settings.effort = EFFORT_ANY;
    score_boards(&aside, settings, puzzles, count);
    score->failure = aside.failure;
    score->failed_on = aside.failed_on;
    score->failed_at = aside.failed_at;
}

static void check_solver(const Options *options, Score *score)
{
    const RunSettings settings = {.effort = EFFORT_SHORTEST,
                                  .timeout = options_timeout(options, CHECK_TIMEOUT),
                                  .in_process = option_given(options, OPTION_IN_PROCESS)};
    const Rules *given = option_given(options, OPTION_SIZE) ? &options->board.rules : NULL;
    for (size_t i = 0;
         i < (given ? 1 : COUNT_OF(sizes)) && !score_failed(score) && !score->out_of_time; i++) {
        Puzzle puzzles[MAX_SUITE];
        const size_t count = deal_suite(options, given ? given->width : sizes[i].width,
                                        given ? given->height : sizes[i].height, puzzles);
        score_boards(score, settings, puzzles, count);
        if (!score_failed(score) && (given || i == SIZE_FOR_ANY))
            check_any(score, settings, puzzles, count);
        for (size_t j = 0; j < count; j++)
            puzzle_free(&puzzles[j]);
    }
}

static bool passed(const Score *score)
{
    return !score_failed(score) && score->right > 0;
}

/* The caller frees it. */
static char *repeat_command(const Options *options, const Score *score)
{
    const Rules *rules = &score->failed_on.rules;
    char piece[PIECE_NAME_SIZE], *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        out_of_memory();
    piece_name(rules->piece, piece);
    fputs("echo ", out);
    write_board(out, &score->failed_on.lights, '/');
    fprintf(out, " | %s solve --solver %s --size %dx%d --piece %s%s", options->program,
            score->solver->name, rules->width, rules->height, piece,
            rules->torus ? " --torus" : "");
    if (score->failed_at == EFFORT_ANY)
        fputs(" --any", out);
    if (score->failure.fault == FAULT_TIMEOUT)
        fprintf(out, " --timeout %g", options_timeout(options, CHECK_TIMEOUT));
    fclose(out);
    make_printable(text);
    return text;
}

static void write_json(const Options *options, const Score *score, Json *json)
{
    score_open_json(score, json);
    json_bool(json, "passed", passed(score));
    if (score_failed(score)) {
        char cause[128], *command = repeat_command(options, score);
        answer_explain(&score->failure, cause, sizeof cause);
        json_string(json, "message", cause);
        json_grid(json, "board", &score->failed_on.lights);
        json_string(json, "command", command);
        free(command);
    }
    json_close(json, '}');
}

static void write_text(const Options *options, const Score *score)
{
    printf("%-*s  %s  %zu boards: %zu right, %zu of them shortest, %zu declined",
           solver_name_width(), score->solver->name, passed(score) ? "passed" : "FAILED",
           score->boards, score->right, score->shortest, score->declined);
    if (score->gave_up > 0)
        printf(", %zu given up", score->gave_up);
    putchar('\n');
    if (score_failed(score)) {
        char cause[128], rules[RULES_TEXT_SIZE], *command = repeat_command(options, score);
        answer_explain(&score->failure, cause, sizeof cause);
        rules_describe(&score->failed_on.rules, rules);
        printf("\n%s %s, on this board of %s:\n", score->solver->name, cause, rules);
        write_board(stdout, &score->failed_on.lights, '\n');
        printf(
            "\nTo repeat it (if that works, look for state left over from earlier boards):\n%s\n\n",
            command);
        free(command);
    } else if (!passed(score)) {
        printf("%s answered no board at all.\n", score->solver->name);
    } else if (score->out_of_time) {
        printf("%s ran out of time, so the larger boards were not tried.\n", score->solver->name);
    }
}

ExitStatus command_check(const Options *options)
{
    size_t count = 0;
    Score *scores = scores_new(options, &count);
    if (!scores)
        return STATUS_BAD_INPUT;

    ExitStatus status = STATUS_DONE;
    for (size_t i = 0; i < count; i++) {
        check_solver(options, &scores[i]);
        if (!passed(&scores[i]))
            status = STATUS_NEGATIVE;
        if (options->format == FORMAT_TEXT)
            write_text(options, &scores[i]);
    }
    if (options->format == FORMAT_JSON) {
        Json json = json_begin(false);
        json_open(&json, "solvers", '[');
        for (size_t i = 0; i < count; i++)
            write_json(options, &scores[i], &json);
        json_close(&json, ']');
        json_end(&json);
    }
    scores_free(scores, count);
    return status;
}
