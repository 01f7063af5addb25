#include "cli/solve.h"

#include "base/string.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/meter.h"
#include "lights/pbm.h"
#include "lights/write.h"

enum { MAX_NAMED = 1000 }; /* presses; past that, names are of no use to a reader */

RunSettings solve_settings(const Options *options, const Rules *rules)
{
    const bool large = rules_cells(rules) > (size_t)MAX_RIDER_SIDE * MAX_RIDER_SIDE;
    return (RunSettings){
        .solver = options->solver,
        .effort = option_given(options, OPTION_ANY) ? EFFORT_ANY : EFFORT_SHORTEST,
        .timeout = options_timeout(options, large ? 6 * USUAL_TIMEOUT : USUAL_TIMEOUT),
        .in_process = option_given(options, OPTION_IN_PROCESS),
    };
}

void write_answer_json(const Options *options, const Rules *rules, const Answer *answer)
{
    const bool solvable = answer->verdict == VERDICT_SOLVED;
    Json json = json_begin(option_given(options, OPTION_BATCH));
    json_bool(&json, "solvable", solvable);
    json_rules(&json, rules);
    json_string(&json, "solver", options->solver->name);
    if (solvable) {
        json_count(&json, "presses", answer->presses);
        json_bool(&json, "shortest", answer->shortest);
    }
    json_grid(&json, solvable ? "grid" : "witness", &answer->grid);
    json_end(&json);
}

static void summarize(const Answer *answer, char *text, size_t size)
{
    if (answer->verdict == VERDICT_UNSOLVABLE) {
        put_text(text, size, "No solution");
        return;
    }
    put_text(text, size, "%zu %s", answer->presses, plural(answer->presses, "press", "presses"));
    if (answer->fewest < answer->presses)
        append_text(text, size, ", though %zu would do", answer->fewest);
    else
        append_text(text, size,
                    answer->shortest ? ", the shortest solution" : ", not proven shortest");
}

static void write_answer(const Options *options, const Rules *rules, const Answer *answer)
{
    char summary[96];
    summarize(answer, summary, sizeof summary);
    if (options->format == FORMAT_JSON) {
        write_answer_json(options, rules, answer);
    } else if (options->format == FORMAT_PBM) {
        pbm_write(stdout, &answer->grid, summary);
    } else {
        printf("%s.\n", summary);
        if (answer->verdict == VERDICT_UNSOLVABLE)
            printf("This quiet pattern covers an odd number of the %s. Every press\ntoggles an "
                   "even number of its cells, so that number stays odd.\n",
                   rules->quinto ? "dark cells" : "lights");
        write_grid(stdout, &answer->grid, '\n');
        putchar('\n');
        if (grid_count(&answer->grid) <= MAX_NAMED)
            write_cell_names(stdout, rules, &answer->grid);
    }
}

static ExitStatus find_puzzle(const Options *options, Puzzle *puzzle)
{
    Input input;
    if (option_given(options, OPTION_ALL_ON))
        return deal_puzzle(options, puzzle);
    if (!input_open(options, &input))
        return STATUS_BAD_INPUT;

    ExitStatus status = STATUS_DONE;
    const Rules rules = options_rules(options);
    if (rules.quinto && input_is_absent(options, &input))
        *puzzle = puzzle_new(&rules);
    else
        status = input_puzzle(options, &input, puzzle);
    input_close(&input);
    return status;
}

ExitStatus command_solve(const Options *options)
{
    if (option_given(options, OPTION_BATCH))
        return command_batch(options);
    Puzzle puzzle;
    ExitStatus status = find_puzzle(options, &puzzle);
    if (status != STATUS_DONE)
        return status;

    const RunSettings settings = solve_settings(options, &puzzle.rules);
    Query *query = query_start(&settings, &puzzle, 1);
    await_query(query, true);
    const Answer *answer = query_answer(query, 0);
    if (!answer_is_usable(answer) || answer->fault != FAULT_NONE) {
        char cause[128];
        answer_explain(answer, cause, sizeof cause);
        complain("solver %s %s", options->solver->name, cause);
        status = STATUS_FAILED;
    }
    if (answer_is_usable(answer)) {
        write_answer(options, &puzzle.rules, answer);
        status = answer->verdict == VERDICT_SOLVED ? STATUS_DONE : STATUS_NEGATIVE;
    }
    query_free(query);
    grid_free(&puzzle.lights);
    return status;
}
