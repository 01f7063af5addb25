/* census --nullity: a line for each size of a range. */
#include "cli/commands/census_command.h"
#include "study/powers.h"

#include <inttypes.h>

static void write_line(const Rules *rules, Format format)
{
    const SpanSize quiet = engine_count_quiet(rules);
    if (format == FORMAT_JSON) {
        Json json = json_begin(true);
        json_rules(&json, rules);
        census_json_nullity(&json, quiet, rules);
        json_end(&json);
    } else if (census_has_rank(rules)) {
        const Dimensions dimensions = census_dimensions(quiet, rules);
        printf("%dx%d rank %" PRIu64 " nullity %" PRIu64 "\n", rules->width, rules->height,
               dimensions.rank, dimensions.nullity);
    } else {
        char count[POWERS_TEXT_SIZE];
        powers_spell(quiet, count);
        printf("%dx%d solutions %s\n", rules->width, rules->height, count);
    }
}

ExitStatus census_nullities(const Options *options, const Rules *largest)
{
    const SizeRange from =
        options->sizes.width ? options->sizes : (SizeRange){largest->width, largest->height};
    if (options->sizes.width && (largest->cell_rules || options->operand_count > 0)) {
        complain("a range of sizes does not go with a file, holes, wires or a goal board");
        return STATUS_BAD_INPUT;
    }
    Rules rules = *largest;
    for (rules.width = from.width; rules.width <= largest->width; rules.width++) {
        const int last = from.squares ? rules.width : largest->height;
        for (rules.height = from.squares ? last : from.height; rules.height <= last;
             rules.height++) {
            write_line(&rules, options->format);
            if (fflush(stdout) != 0)
                return STATUS_FAILED;
        }
    }
    return STATUS_DONE;
}
