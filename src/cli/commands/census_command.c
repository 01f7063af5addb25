#include "cli/commands/census_command.h"

#include "base/string.h"
#include "cli/commands/commands.h"
#include "cli/idle_flags.h"
#include "cli/input.h"
#include "formats/exact/pbm.h"
#include "formats/write/notation_writer.h"
#include "formats/write/svg.h"
#include "study/chase_table.h"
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

void census_json_nullity(Json *json, SpanSize quiet, const Rules *rules)
{
    if (census_has_rank(rules)) {
        const Dimensions dimensions = census_dimensions(quiet, rules);
        json_count(json, "nullity", dimensions.nullity);
        json_count(json, "rank", dimensions.rank);
    } else {
        char count[POWERS_TEXT_SIZE];
        powers_spell(quiet, count);
        json_string(json, "solutions", count);
    }
}

/* One at a time, so that they need not fit in memory together. */
static void json_kernel(Json *json, const char *key, Census *census, KernelSide side)
{
    json_open(json, key, '[');
    for (int i = 0; i < engine_generator_count(census->engine, side) && !ferror(stdout); i++) {
        engine_generator(census->engine, side, i, &census->pattern);
        if (side == KERNEL_OF_MATRIX)
            json_presses(json, NULL, census->rules, &census->pattern);
        else
            json_weights(json, NULL, census->rules, &census->pattern);
    }
    json_close(json, ']');
}

static void json_orders(Json *json, Census *census)
{
    json_open(json, "orders", '[');
    for (int i = 0; i < engine_generator_count(census->engine, KERNEL_OF_MATRIX); i++) {
        const int order = engine_generator(census->engine, KERNEL_OF_MATRIX, i, &census->pattern);
        json_integer(json, NULL, order);
    }
    json_close(json, ']');
}

static void json_chase(Json *json, const Rules *rules)
{
    const ChaseTable table = chase_table(rules->width, rules->height);
    json_open(json, "chase", '{');
    for (int i = 0; i < table.rank; i++) {
        const ChaseRow entry = chase_entry(&table, (Word)1 << i);
        char bottom[CHASE_TEXT_SIZE], top[CHASE_TEXT_SIZE];
        json_string(json, chase_spell(&table, entry.bottom, bottom),
                    chase_spell(&table, entry.top, top));
    }
    json_close(json, '}');
}

static void json_details(Json *json, const Census *census)
{
    json_open(json, "alone", '[');
    for (size_t i = 0; i < rules_cells(census->rules); i++) {
        const Cell cell = cell_in_order_of_names(census->rules, i);
        char name[CELL_NAME_SIZE];
        cell_name(census->rules, cell, name);
        if (board_get(&census->alone, cell))
            json_string(json, NULL, name);
    }
    json_close(json, ']');
    if (census->counted) {
        json_open(json, "distribution", '[');
        for (int par = 0; par <= census->distribution.hardest; par++)
            json_count(json, NULL, census->distribution.boards[par]);
        json_close(json, ']');
    }
    if (rules_are_plain_wazir(census->rules))
        json_chase(json, census->rules);
}

static void json_most_presses(Json *json, const Census *census)
{
    json_open(json, "most_presses", '[');
    json_count(json, NULL, census->at_least);
    json_count(json, NULL, census->at_most);
    json_close(json, ']');
    if (census->hardest.lights.bits.words)
        json_lights(json, "hardest", census->rules, &census->hardest.lights);
}

static void write_json(Census *census)
{
    Json json = json_begin(false);
    json_rules(&json, census->rules);
    json_lamps_and_buttons(&json, census->rules);
    census_json_nullity(&json, engine_quiet_size(census->engine), census->rules);
    json_kernel(&json, "quiet", census, KERNEL_OF_MATRIX);
    if (!census_has_rank(census->rules))
        json_orders(&json, census);
    if (rules_wire_count(census->rules) > 0)
        json_kernel(&json, "witnesses", census, KERNEL_OF_TRANSPOSE);
    if (census->detailed)
        json_details(&json, census);
    if (!*census->not_sought.text)
        json_most_presses(&json, census);
    json_end(&json);
}

/* A PBM file may hold several pictures. The empty pattern stands in where there is no other. */
static void write_pbm(Census *census)
{
    const int count = engine_generator_count(census->engine, KERNEL_OF_MATRIX);
    if (count == 0)
        pbm_write(stdout, &census->pattern.bits, "the only quiet pattern is empty");
    for (int i = 0; i < count && !ferror(stdout); i++) {
        engine_generator(census->engine, KERNEL_OF_MATRIX, i, &census->pattern);
        pbm_write(stdout, &census->pattern.bits, "a quiet pattern");
    }
}

static void write_svg(Census *census)
{
    char caption[64];
    const int basic = engine_generator_count(census->engine, KERNEL_OF_MATRIX);
    size_t pictures = (size_t)census->shown_count;
    if (census->detailed)
        pictures += 2;
    else if (basic == 0)
        pictures++;
    Figure figure = svg_begin(census->rules, pictures, census->counted);
    for (int i = 0; i < census->shown_count; i++) {
        const Board *pattern = census_shown_pattern(census, i);
        put_text(caption, sizeof caption, "%s %d of %d",
                 census->all_quiet ? "Quiet pattern" : "Basic quiet pattern", i + 1,
                 census->all_quiet ? census->shown_count : basic);
        svg_picture(&figure, (Picture){.marks = pattern, .caption = caption});
    }
    if (census->detailed) {
        svg_picture(&figure, (Picture){&census->alone, .caption = "Lamps that can change alone"});
        put_text(caption, sizeof caption, "A %s board: %zu %s",
                 census->at_least == census->at_most ? "hardest" : "hard", census->at_least,
                 plural(census->at_least, "press", "presses"));
        svg_picture(&figure, (Picture){&census->hardest.lights, .caption = caption});
    } else if (basic == 0) {
        svg_picture(&figure, (Picture){.caption = "The only quiet pattern is empty"});
    }
    if (census->counted)
        svg_chart(&figure, census->distribution.boards, census->distribution.hardest + 1,
                  "Solvable boards by fewest presses");
    svg_end();
}

static void take_census(const Rules *rules, Format format)
{
    static void (*const writers[])(Census *) = {
        [FORMAT_TEXT] = census_write_text,
        [FORMAT_JSON] = write_json,
        [FORMAT_PBM] = write_pbm,
        [FORMAT_SVG] = write_svg,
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
