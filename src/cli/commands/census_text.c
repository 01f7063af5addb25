/* The census, for people. */
#include "base/string.h"
#include "cli/commands/census_command.h"
#include "formats/write/notation_writer.h"
#include "study/chase_table.h"
#include "study/powers.h"

#include <inttypes.h>
#include <string.h>

enum {
    BAR_WIDTH = 50,
    MAX_WHOLE_CHASE = 4, /* up to this rank, the chase table lists every bottom row */
};

static void write_heading(const Census *census)
{
    char name[RULES_TITLE_SIZE], count[POWERS_TEXT_SIZE];
    rules_title(census->rules, name);
    powers_spell(engine_quiet_size(census->engine), count);
    if (census_has_rank(census->rules))
        printf("%s: nullity %d\n", name, engine_nullity(census->engine));
    else if (engine_nullity(census->engine) == 0)
        printf("%s: only the empty quiet pattern\n", name);
    else
        printf("%s: %s quiet patterns\n", name, count);
}

static void write_board_counts(const Census *census)
{
    const BoardCounts counts = census_boards(census->engine, census->rules);
    char boards[POWERS_TEXT_SIZE], solvable[POWERS_TEXT_SIZE];
    char share[POWERS_TEXT_SIZE], ways[POWERS_TEXT_SIZE];
    powers_spell(counts.boards, boards);
    powers_spell(counts.solvable, solvable);
    powers_describe(powers_over(counts.boards, counts.solvable), share);
    powers_describe(counts.ways, ways);
    if (strcmp(share, "1") == 0)
        printf("All %s boards are solvable, ", boards);
    else
        printf("%s of the %s boards are solvable: 1 in %s, ", solvable, boards, share);
    if (strcmp(ways, "1") == 0)
        puts("each in one way.");
    else
        printf("each in %s ways.\n", strcmp(ways, share) == 0 ? "that many" : ways);
}

static void write_quiet_patterns(Census *census)
{
    const int basic = engine_generator_count(census->engine, KERNEL_OF_MATRIX);
    if (basic == 0)
        return;
    if (census->all_quiet)
        printf("\nQuiet patterns, the sets of presses that change nothing:\n");
    else
        printf("\nQuiet patterns change nothing. Each is a sum of some of %d basic ones%s:\n",
               basic,
               census->shown_count < basic
                   ? ",\nof which these are the first (--format json lists them all)"
                   : "");
    for (int i = 0; i < census->shown_count && !ferror(stdout); i++) {
        const Board *pattern = census_shown_pattern(census, i);
        const size_t presses = rules_count_presses(census->rules, pattern);
        printf("\n%zu %s\n", presses, plural(presses, "press", "presses"));
        if (census->rules->shape) {
            write_marks(stdout, census->rules, pattern, true);
        } else {
            write_board(stdout, pattern, '\n');
            putchar('\n');
        }
    }
}

static void write_alone(const Census *census)
{
    const char *verb = rules_states(census->rules) == 2 ? "toggled" : "advanced";
    const bool is_grid = !census->rules->shape;
    const size_t alone = board_sum(&census->alone);
    if (alone == 0 || alone == rules_lamp_count(census->rules)) {
        printf("\n%s %s can be %s alone.\n", alone ? "Every" : "No", is_grid ? "cell" : "lamp",
               verb);
    } else {
        printf("\n%s that can be %s alone: %zu\n", is_grid ? "Cells" : "Lamps", verb, alone);
        write_cell_names(stdout, census->rules, &census->alone);
    }
}

static void write_chase(const Rules *rules)
{
    const ChaseTable table = chase_table(rules->width, rules->height);
    const bool whole = table.rank <= MAX_WHOLE_CHASE;
    printf("\nPress under each %s, row by row. ",
           rules->goal == GOAL_OFF ? "light" : "cell that is wrong");
    if (table.rank == 0) {
        puts("That solves every solvable board.");
        return;
    }
    printf(
        "The bottom row that is left\ncalls for these presses in the top row; then chase again.%s",
        whole ? "\n" : " Any other solvable\nrow is a sum of these, and calls for the sum:\n");
    for (int i = 0; i < (whole ? (1 << table.rank) - 1 : table.rank); i++) {
        const ChaseRow entry = chase_entry(&table, whole ? (Word)i + 1 : (Word)1 << i);
        char bottom[CHASE_TEXT_SIZE], top[CHASE_TEXT_SIZE];
        printf("%s -> %s\n", chase_spell(&table, entry.bottom, bottom),
               chase_spell(&table, entry.top, top));
    }
}

static void write_distribution(const Distribution *distribution)
{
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
}

static void write_details(const Census *census)
{
    write_alone(census);
    if (rules_are_plain_wazir(census->rules))
        write_chase(census->rules);
    if (census->counted)
        write_distribution(&census->distribution);
    else
        puts("\nThere are too many boards to count them by fewest presses.");
}

static void write_most_presses(const Census *census)
{
    if (*census->not_sought.text) {
        printf("\nThe hardest board is not sought: %s.\n", census->not_sought.text);
        return;
    }
    if (!census->hardest.lights.bits.words) {
        printf("\nThe hardest board takes %zu presses, on every button.\n", census->at_least);
        return;
    }
    if (census->at_least == census->at_most)
        printf("\nA hardest board, which takes %zu:\n", census->at_least);
    else
        printf("\nNo board takes more than %zu presses. The hardest found takes %zu:\n",
               census->at_most, census->at_least);
    write_puzzle(stdout, &census->hardest);
}

void census_write_text(Census *census)
{
    write_heading(census);
    write_board_counts(census);
    write_quiet_patterns(census);
    if (census->detailed)
        write_details(census);
    write_most_presses(census);
}
