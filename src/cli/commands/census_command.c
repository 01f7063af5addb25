#include "cli/commands/census_command.h"

#include "cli/commands/commands.h"
#include "cli/idle_flags.h"
#include "cli/input.h"
#include "study/hardest.h"
#include "study/powers.h"

enum { MAX_SHOWN = 8 }; /* quiet patterns, in text or a figure */

static void choose_shown_patterns(Census *census)
{
    census->shown_count = MIN(engine_generator_count(census->engine, KERNEL_OF_MATRIX), MAX_SHOWN);
    if (powers_value(engine_quiet_size(census->engine)) - 1 > MAX_SHOWN)
        return;
    Puzzle dark = puzzle_new(census->rules);
    rules_set_goal(&dark.rules, GOAL_OFF);
    census->all_quiet = solutions_find(census->engine, &dark, &(Error){{0}});
    census->shown_count = (int)solutions_count(census->all_quiet) - 1;
    puzzle_free(&dark);
}

const Board *census_shown_pattern(Census *census, int index)
{
    if (census->all_quiet)
        return solutions_get(census->all_quiet, (size_t)index + 1); /* after the empty one */
    engine_generator(census->engine, KERNEL_OF_MATRIX, index, &census->pattern);
    return &census->pattern;
}

static void find_alone(Census *census)
{
    Board *alone = &census->alone;
    *alone = census_steps(census->engine, census->rules, KERNEL_OF_TRANSPOSE);
    for (Cell cell = {0, 0}; board_has(alone, cell); board_step(alone, &cell))
        board_set(alone, cell, rules_is_lamp(census->rules, cell) && !board_get(alone, cell));
}

/* Each board then has one solution, so one of them turns every button all the way. */
static bool has_unique_solutions(const Census *census)
{
    return engine_nullity(census->engine) == 0 && rules_target_count(census->rules) == 1;
}

static void find_most_presses(Census *census)
{
    if (!census->detailed && has_unique_solutions(census)) {
        const size_t buttons = (size_t)census_rank(census->engine, census->rules);
        census->at_least = census->at_most = buttons * (size_t)rules_most_turns(census->rules);
        return;
    }
    if (!hardest_check_reach(census->engine, census->rules, &census->not_sought))
        return;
    census->hardest = puzzle_new(census->rules);
    census->counted = census->detailed &&
                      census_distribution(census->engine, &census->hardest, &census->distribution);
    if (census->counted) {
        census->at_least = census->at_most = (size_t)census->distribution.hardest;
    } else {
        census->at_most = census_bound(census->engine, census->rules);
        census->at_least = hardest_find(census->engine, census->at_most, &census->hardest);
    }
}

static void take_census(const Rules *rules, Format format)
{
    static void (*const writers[])(Census *) = {
        [FORMAT_TEXT] = census_write_text,
        [FORMAT_JSON] = census_write_json,
        [FORMAT_PBM] = census_write_pbm,
        [FORMAT_SVG] = census_write_svg,
    };
    Census census = {rules, engine_new(rules), rules_board(rules)};
    census.detailed = MAX(rules->width, rules->height) <= MAX_WINDOW_SIDE && format != FORMAT_PBM;
    if (census.detailed)
        find_alone(&census);
    if (census.detailed || format == FORMAT_TEXT || format == FORMAT_JSON)
        find_most_presses(&census);
    if (format == FORMAT_TEXT || format == FORMAT_SVG)
        choose_shown_patterns(&census);
    writers[format](&census);

    solutions_free(census.all_quiet);
    puzzle_free(&census.hardest);
    board_free(&census.alone);
    board_free(&census.pattern);
    engine_free(census.engine);
}

ExitStatus command_census(const Options *options)
{
    if (option_given(options, OPTION_BATCH))
        return census_batch(options);
    if (options->operand_count == 0 && !options_describe_board(options))
        input_warn_if_ignored("add - to take the rules from there");
    Puzzle read = {0};
    ExitStatus status = STATUS_DONE;
    if (options_take_rules_from_input(options))
        status = input_rules(options, &read);
    else
        warn_of_idle_flags(options, &options->rules);
    if (status != STATUS_DONE)
        return status;

    const Rules *rules = options_take_rules_from_input(options) ? &read.rules : &options->rules;
    if (option_given(options, OPTION_NULLITY))
        status = census_nullities(options, rules);
    else if (option_given(options, OPTION_MATRIX))
        status = census_matrix(options, rules);
    else if (options_format_suits(options, rules))
        take_census(rules, options->format);
    else
        status = STATUS_BAD_INPUT;
    puzzle_free(&read);
    return status;
}
