/* census --nullity: a line for each size of a range. */
#include "cli/commands.h"
#include "cli/json.h"
#include "lights/census.h"

static void write_line(const Rules *rules, Format format)
{
    Engine *engine = engine_new(rules);
    const int rank = census_rank(engine, rules), nullity = engine_nullity(engine);
    engine_free(engine);
    if (format == FORMAT_JSON) {
        Json json = json_begin(true);
        json_rules(&json, rules);
        json_count(&json, "nullity", (uint64_t)nullity);
        json_count(&json, "rank", (uint64_t)rank);
        json_end(&json);
    } else {
        printf("%dx%d rank %d nullity %d\n", rules->width, rules->height, rank, nullity);
    }
}

ExitStatus census_nullities(const Options *options, const Rules *largest)
{
    const SizeRange from =
        options->sizes.width ? options->sizes : (SizeRange){largest->width, largest->height};
    if (options->sizes.width && largest->drawing) {
        complain("a range of sizes does not go with holes, wires or a board as the goal");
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
