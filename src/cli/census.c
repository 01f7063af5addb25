#include "lights/census.h"

#include "base/string.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "lights/generator.h"
#include "lights/pbm.h"
#include "lights/write.h"

#include <inttypes.h>
#include <limits.h>

enum {
    MAX_SUMMED = 3, /* up to this nullity, every quiet pattern is shown */
    MAX_SHOWN = 8,  /* of a larger basis */
    BAR_WIDTH = 50,
};

typedef struct {
    Rules rules;
    int nullity, rank;
    const Grid *quiet; /* NULL on a board too large to list things for */
    Grid alone;
    bool counted;
    Distribution distribution;
    Puzzle hardest;
} Census;

static Grid quiet_pattern(const Census *census, int index)
{
    return grid_over(grid_row(census->quiet, index), census->rules.width, census->rules.height);
}

static void write_json(const Census *census)
{
    Json json = json_begin(false);
    json_rules(&json, &census->rules);
    json_count(&json, "nullity", (uint64_t)census->nullity);
    json_count(&json, "rank", (uint64_t)census->rank);
    if (census->quiet) {
        json_open(&json, "quiet", '[');
        for (int i = 0; i < census->nullity; i++) {
            const Grid pattern = quiet_pattern(census, i);
            json_grid(&json, NULL, &(Board){pattern, 2});
        }
        json_close(&json, ']');
        json_open(&json, "alone", '[');
        for (int x = 0; x < census->rules.width; x++) {
            for (int y = census->rules.height - 1; y >= 0; y--) {
                char name[CELL_NAME_SIZE];
                cell_name(&census->rules, (Cell){x, y}, name);
                if (grid_get(&census->alone, x, y))
                    json_string(&json, NULL, name);
            }
        }
        json_close(&json, ']');
    }
    if (census->counted) {
        json_open(&json, "distribution", '[');
        for (int par = 0; par <= census->distribution.hardest; par++)
            json_count(&json, NULL, census->distribution.boards[par]);
        json_close(&json, ']');
        json_grid(&json, "hardest", &census->hardest.lights);
    }
    json_end(&json);
}

/* A PBM file may hold several pictures. The empty pattern stands in where there is no other. */
static void write_pictures(Census *census)
{
    for (int i = 0; i < census->nullity; i++) {
        const Grid pattern = quiet_pattern(census, i);
        pbm_write(stdout, &pattern, "a quiet pattern");
    }
    grid_clear(&census->alone);
    if (census->nullity == 0)
        pbm_write(stdout, &census->alone, "the only quiet pattern is empty");
}

static void write_quiet_patterns(const Census *census)
{
    const bool all = census->nullity <= MAX_SUMMED;
    const int count = all ? (1 << census->nullity) - 1 : MIN(census->nullity, MAX_SHOWN);
    if (count == 0)
        return;
    if (all)
        printf("\nQuiet patterns, the sets of presses that change nothing:\n");
    else
        printf("\nQuiet patterns change nothing. Each is a sum of some of %d basic ones%s:\n",
               census->nullity,
               count < census->nullity
                   ? ",\nof which these are the first (--format json lists them all)"
                   : "");

    Grid sum = grid_new(census->rules.width, census->rules.height);
    for (int i = 0; i < count; i++) {
        if (!all)
            grid_clear(&sum);
        bits_add(sum.words, grid_row(census->quiet, all ? word_lowest((Word)i + 1) : i),
                 grid_words(&sum));
        printf("\n%zu presses\n", grid_count(&sum));
        write_board(stdout, &(Board){sum, 2}, '\n');
        putchar('\n');
    }
    grid_free(&sum);
}

static void write_distribution(const Census *census)
{
    const Distribution *distribution = &census->distribution;
    uint64_t most = 1;
    for (int par = 0; par <= distribution->hardest; par++)
        most = MAX(most, distribution->boards[par]);

    printf("\nSolvable boards by fewest presses:\n");
    for (int par = 0; par <= distribution->hardest; par++) {
        printf("%3d %9" PRIu64 " ", par, distribution->boards[par]);
        for (uint64_t drawn = 0; drawn * most < distribution->boards[par] * BAR_WIDTH; drawn++)
            putchar('#');
        putchar('\n');
    }
    printf("\nA hardest board, which takes %d:\n", distribution->hardest);
    write_puzzle(stdout, &census->hardest);
}

static void write_text(const Census *census)
{
    char name[RULES_TEXT_SIZE];
    const size_t cells = rules_cells(&census->rules);
    rules_describe(&census->rules, name);
    printf("%s: nullity %d\n", name, census->nullity);
    if (census->nullity == 0)
        printf("All 2^%zu boards are solvable, each in one way.\n", cells);
    else if (census->nullity < 20)
        printf("2^%d of the 2^%zu boards are solvable: 1 in %d, each in that many ways.\n",
               census->rank, cells, 1 << census->nullity);
    else
        printf("2^%d of the 2^%zu boards are solvable: 1 in 2^%d, each in that many ways.\n",
               census->rank, cells, census->nullity);
    if (!census->quiet)
        return;

    write_quiet_patterns(census);
    const size_t alone = grid_count(&census->alone);
    if (alone == 0 || alone == cells) {
        printf("\n%s cell can be toggled alone.\n", alone ? "Every" : "No");
    } else {
        printf("\nCells that can be toggled alone: %zu\n", alone);
        write_cell_names(stdout, &census->rules, &(Board){census->alone, 2});
    }
    if (census->counted)
        write_distribution(census);
    else
        printf("\nBoards are counted by fewest presses only up to 2^%d solvable ones.\n",
               MAX_COUNTED_RANK);
}

ExitStatus command_census(const Options *options)
{
    Census census = {.rules = options_rules(options)};
    if (option_given(options, OPTION_NULLITY))
        return census_nullities(options, &census.rules);
    if (option_given(options, OPTION_MATRIX))
        return census_matrix(options, &census.rules);
    const bool listed = MAX(census.rules.width, census.rules.height) <= MAX_WINDOW_SIDE;
    if (!listed && options->format == FORMAT_PBM) {
        complain("census draws quiet patterns only up to the limit of %dx%d", MAX_WINDOW_SIDE,
                 MAX_WINDOW_SIDE);
        return STATUS_BAD_INPUT;
    }

    Engine *engine = engine_new(&census.rules);
    census.nullity = engine_nullity(engine);
    census.rank = census_rank(engine, &census.rules);
    if (listed) {
        census.quiet = engine_quiet_patterns(engine);
        census.alone = grid_new(census.rules.width, census.rules.height);
        census.counted = census.rank <= MAX_COUNTED_RANK && options->format != FORMAT_PBM;
        if (census.counted) {
            census.hardest = puzzle_new(&census.rules);
            census.distribution = census_count(engine, INT_MAX, &(Random){0}, NEVER, &census.alone);
            generate_from_presses(&census.hardest, &(Board){census.alone, 2});
        }
        census_alone(engine, &census.alone);
    }

    if (options->format == FORMAT_JSON)
        write_json(&census);
    else if (options->format == FORMAT_PBM)
        write_pictures(&census);
    else
        write_text(&census);
    grid_free(&census.alone);
    puzzle_free(&census.hardest);
    engine_free(engine);
    return STATUS_DONE;
}
