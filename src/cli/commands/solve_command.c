#include "cli/advice.h"
#include "cli/commands/commands.h"
#include "cli/described_board.h"
#include "cli/input.h"
#include "cli/report.h"
#include "cli/wait.h"

/* Without any input, a goal to reach is a puzzle by itself, from a dark board. Flags that do not
 * fit come this way too, so that the complaint is about them and not about the missing board. */
static bool is_given_by_flags(const Options *options, Input *input)
{
    const bool has_goal = options->rules.goal != GOAL_OFF && options->rules.goal != GOAL_SAME;
    if (options_take_rules_from_input(options))
        return false;
    return (has_goal || *options->misfit.text) && input_is_absent(options, input);
}

ExitStatus puzzle_to_solve(const Options *options, Puzzle *puzzle)
{
    if (option_given(options, OPTION_ALL_ON))
        return deal_puzzle(options, puzzle);
    Input input;
    if (!input_open(options, &input))
        return STATUS_BAD_INPUT;

    ExitStatus status = STATUS_DONE;
    if (!is_given_by_flags(options, &input))
        status = input_puzzle(options, &input, puzzle);
    else if (options_fit(options))
        status = input_rules(options, puzzle);
    else
        status = STATUS_BAD_INPUT;
    input_close(&input);
    return status;
}

/* Before the solver runs, so that a puzzle with too many is refused at once. */
static ExitStatus list_solutions(const Options *options, const Puzzle *puzzle,
                                 Solutions **solutions)
{
    const Watch watch = {.deadline = clock_now() + options_timeout(options, NEVER)};
    Engine *engine = engine_update(NULL, &puzzle->rules, &watch);
    if (!engine) {
        complain("--all: found no solutions in time");
        return STATUS_FAILED;
    }
    Error error;
    *solutions = solutions_find(engine, puzzle, &error);
    engine_free(engine);
    if (!*solutions)
        complain("--all: %s", error.text);
    return *solutions ? STATUS_DONE : STATUS_BAD_INPUT;
}

static bool closest_suits(const Options *options, const Rules *rules)
{
    const bool suits = !option_given(options, OPTION_CLOSEST) || rules_states(rules) == 2;
    if (!suits)
        complain("--closest is for two states, and this puzzle has %d", rules_states(rules));
    return suits;
}

static bool is_interrupted(void *context UNUSED)
{
    return was_interrupted();
}

static Watch start_watch(const Options *options)
{
    return (Watch){.deadline = clock_now() + options_timeout(options, USUAL_TIMEOUT),
                   .keep_trying = true,
                   .stopped = is_interrupted};
}

static ExitStatus come_closest(const Options *options, const Puzzle *puzzle, const Answer *answer,
                               Engine *engine)
{
    const Watch watch = start_watch(options);
    Closest closest;
    Error error;
    interruption_catch();
    const bool found = closest_find(engine, puzzle, &watch, &closest, &error);
    interruption_release();
    if (!found) {
        complain("there is no solution, but for --closest, %s", error.text);
        return STATUS_BAD_INPUT;
    }
    write_closest(options, puzzle, answer, &closest);
    closest_free(&closest);
    return STATUS_NEGATIVE;
}

/* Whichever solver said so, what is added comes from the engine. */
static ExitStatus report_no_solution(const Options *options, const Puzzle *puzzle,
                                     const Answer *answer)
{
    ExitStatus status = STATUS_NEGATIVE;
    Engine *engine = NULL;
    if (option_given(options, OPTION_CLOSEST)) {
        engine = engine_new(&puzzle->rules);
        status = come_closest(options, puzzle, answer, engine);
    } else {
        write_answer(options, puzzle, answer);
    }
    fflush(stdout); /* the advice comes after the answer, and need not delay it */

    if (advice_is_offered(&puzzle->rules)) {
        const Watch watch = start_watch(options);
        engine = engine_update(engine, &puzzle->rules, &watch);
        if (engine)
            advise(engine, puzzle);
    }
    engine_free(engine);
    return status;
}

/* `solutions` is NULL without --all. */
static ExitStatus solve(const Options *options, const Puzzle *puzzle, Solutions *solutions)
{
    ExitStatus status = STATUS_DONE;
    const RunSettings settings = options_run_settings(options);
    Query *query = query_start(&settings, puzzle, 1);
    interruption_catch();
    await_query(query);
    interruption_release();
    const Answer *answer = query_answer(query, 0);
    if (!answer_is_usable(answer) || answer->fault != FAULT_NONE) {
        char cause[EXPLANATION_SIZE];
        answer_explain(answer, cause, sizeof cause);
        report_failure(&options->solver, cause);
    }
    if (answer->verdict == VERDICT_UNSOLVABLE)
        status = report_no_solution(options, puzzle, answer);
    else if (answer->verdict == VERDICT_SOLVED && solutions)
        write_solutions(options, puzzle, answer, solutions);
    else if (answer->verdict == VERDICT_SOLVED)
        write_answer(options, puzzle, answer);
    if (answer_is_failure(answer))
        status = STATUS_FAILED;
    query_free(query);
    return status;
}

ExitStatus command_solve(const Options *options)
{
    Puzzle puzzle;
    ExitStatus status = puzzle_to_solve(options, &puzzle);
    if (status != STATUS_DONE)
        return status;

    Solutions *solutions = NULL;
    if (!options_format_suits(options, &puzzle.rules) || !closest_suits(options, &puzzle.rules))
        status = STATUS_BAD_INPUT;
    else if (option_given(options, OPTION_ALL))
        status = list_solutions(options, &puzzle, &solutions);
    if (status == STATUS_DONE)
        status = solve(options, &puzzle, solutions);
    solutions_free(solutions);
    puzzle_free(&puzzle);
    return status;
}
