/* census --nullity: a line for each size of a range. */
#include "base/string.h"
#include "cli/commands/census_command.h"
#include "formats/write/notation_writer.h"
#include "study/powers.h"

#include <stdlib.h>
#include <string.h>

void census_write_dimensions(Slice label, Dimensions dimensions)
{
    fwrite(label.from, 1, slice_length(label), stdout);
    fputs(" rank ", stdout);
    write_count(stdout, dimensions.rank);
    fputs(" nullity ", stdout);
    write_count(stdout, dimensions.nullity);
    putchar('\n');
}

/* "5x5", "hexagon 3", or "graph 10" with its number of lamps. */
static void name_size(const Rules *rules, char name[RULES_TEXT_SIZE])
{
    if (rules->shape)
        put_text(name, RULES_TEXT_SIZE, "%s %d", shape_words[rules->shape->kind],
                 rules->shape->size);
    else
        put_text(name, RULES_TEXT_SIZE, "%dx%d", rules->width, rules->height);
}

void census_write_nullity(Slice graph6, const Rules *rules, Format format)
{
    const SpanSize quiet = engine_count_quiet(rules);
    char name[RULES_TEXT_SIZE];
    name_size(rules, name);
    const Slice label = slice_length(graph6) > 0 ? graph6 : slice_of(name);
    if (format == FORMAT_JSON) {
        Json json = json_begin(true);
        if (slice_length(graph6) > 0) {
            char *line = strndup(graph6.from, slice_length(graph6));
            json_string(&json, "graph6", line);
            free(line);
        }
        json_rules(&json, rules);
        census_json_nullity(&json, quiet, rules);
        json_end(&json);
    } else if (census_has_rank(rules)) {
        census_write_dimensions(label, census_dimensions(quiet, rules));
    } else {
        char count[POWERS_TEXT_SIZE];
        powers_spell(quiet, count);
        printf("%.*s solutions %s\n", (int)slice_length(label), label.from, count);
    }
}

static bool write_now(const Rules *rules, Format format)
{
    census_write_nullity(slice_of(""), rules, format);
    return fflush(stdout) == 0;
}

static bool write_grids(SizeRange from, const Rules *largest, Format format)
{
    Rules rules = *largest;
    for (rules.width = from.width; rules.width <= largest->width; rules.width++) {
        const int first = from.squares ? rules.width : from.height;
        const int last = from.squares ? rules.width : largest->height;
        for (rules.height = first; rules.height <= last; rules.height++)
            if (!write_now(&rules, format))
                return false;
    }
    return true;
}

static bool write_figures(int from, const Rules *largest, Format format)
{
    Rules rules = rules_clone(largest);
    bool written = true;
    for (int size = from; written && size <= largest->shape->size; size++) {
        rules_set_shape(&rules, shape_new(largest->shape->kind, size));
        written = write_now(&rules, format);
    }
    rules_free(&rules);
    return written;
}

ExitStatus census_nullities(const Options *options, const Rules *largest)
{
    const bool is_range = options->sizes.width > 0;
    const bool has_cell_rules = rules_gap_count(largest) > 0 || rules_wire_count(largest) > 0 ||
                                largest->goal == GOAL_BOARD;
    if (is_range && (has_cell_rules || options_take_rules_from_input(options))) {
        complain("a range of sizes does not go with a file, holes, wires or a goal board");
        return STATUS_BAD_INPUT;
    }
    bool written;
    if (!is_range)
        written = write_now(largest, options->format);
    else if (largest->shape)
        written = write_figures(options->sizes.width, largest, options->format);
    else
        written = write_grids(options->sizes, largest, options->format);
    return written ? STATUS_DONE : STATUS_FAILED;
}
