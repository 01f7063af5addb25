/* The census, as JSON. */
#include "cli/commands/census_command.h"

#include "formats/write/notation_writer.h"
#include "study/chase_table.h"
#include "study/powers.h"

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
        json_marks(json, NULL, census->rules, &census->pattern, side == KERNEL_OF_MATRIX);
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

void census_write_json(Census *census)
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
