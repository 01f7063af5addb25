#include "cli/contest/suite.h"

#include "base/memory.h"
#include "deal/generator.h"
#include "study/powers.h"

#include <stdlib.h>

enum {
    SIZE_FOR_ANY = 7, /* in the list below: 4x4 */
    BOARDS_FOR_A_RULE = 4,
    BOARDS_IN_DEPTH = 40, /* for the classic game, and for rules that the user has chosen */
    MAX_VARIED_SIDE = 32, /* so that dealing stays quick */
};

static const struct {
    int width, height;
} sizes[] = {{1, 1}, {2, 1}, {1, 3}, {2, 2}, {3, 2}, {3, 3}, {3, 4}, {4, 4},
             {5, 3}, {5, 5}, {4, 6}, {6, 6}, {9, 5}, {7, 7}, {9, 9}};

/* All on comes first, and then solvable boards in turn with ones that may not be. Where there are
 * more than a few, one is all off. */
static void deal_for_rules(Stage *stage, const Rules *rules, size_t count, Random *random)
{
    stage->puzzles =
        reserve(stage->puzzles, &stage->capacity, stage->count + count, sizeof(Puzzle));
    Puzzle *puzzles = stage->puzzles + stage->count;
    for (size_t i = 0; i < count; i++) {
        puzzles[i] = puzzle_new(rules);
        if (i == 0)
            board_fill(&puzzles[i].lights, 1);
        else if (i % 2 == 1)
            generate_random(&puzzles[i], random_next(random));
        else if (i != BOARDS_FOR_A_RULE)
            board_randomize(&puzzles[i].lights, random);
        rules_keep_lamps(rules, &puzzles[i].lights);
    }
    stage->count += count;
}

/* A plain solver should be able to visit every solution. */
static bool is_fair(const Rules *rules)
{
    enum { FAIR_SOLUTIONS = 1 << 16 };
    if (MAX(rules->width, rules->height) > rules_max_side(rules))
        return false;
    return powers_value(engine_count_quiet(rules)) <= FAIR_SOLUTIONS;
}

static Cell random_cell(const Rules *rules, Random *random)
{
    return cell_at(rules, random_below(random, rules_cells(rules)));
}

/* Changes the rules at random, so that they call for the given XLO_ flags. */
static void vary(Rules *rules, unsigned kinds, Random *random)
{
    enum { MOST_LAMPS = 4 }; /* on a wire */
    const size_t count = 1 + rules_cells(rules) / 5;
    rules->both_ways = kinds & XLO_BOTH_WAYS;
    if (kinds & XLO_STATES)
        rules_set_states(rules, 3 + (int)random_below(random, MAX_STATES - 2));
    for (size_t i = 0; kinds & XLO_HOLES && i < count; i++)
        rules_set_hole(rules, random_cell(rules, random), true);
    rules->no_self = kinds & XLO_WIRES && random_below(random, 3) == 0;
    for (size_t i = 0; kinds & XLO_WIRES && i < count; i++) {
        Cell lamps[MOST_LAMPS];
        for (int lamp = 0; lamp < MOST_LAMPS; lamp++)
            lamps[lamp] = random_cell(rules, random);
        const Cell button = random_cell(rules, random);
        rules_set_wire(rules, button, lamps, random_below(random, MOST_LAMPS + 1));
    }
}

/* Gives one link of each wire a step above 1. */
static void add_steps(Rules *rules, Random *random)
{
    for (size_t i = 0; i < rules_cells(rules); i++) {
        const Wire *wire = rules_wire(rules, cell_at(rules, i));
        if (wire && wire->count > 0)
            rules_set_step(rules, cell_at(rules, i),
                           wire->links[random_below(random, wire->count)].lamp,
                           2 + (int)random_below(random, (size_t)rules_states(rules) - 2));
    }
}

/* Steps need wires, and like both ways they need more states. */
static bool is_possible(unsigned kinds)
{
    const bool needs_states = kinds & (XLO_STEPS | XLO_BOTH_WAYS), needs_wires = kinds & XLO_STEPS;
    return (!needs_states || kinds & XLO_STATES) && (!needs_wires || kinds & XLO_WIRES);
}

/* Each mix of what a solver may claim: for the Wazir, and for a piece by chance on the torus. */
static void deal_variants(Stage *stage, const Expectation *given, int width, int height,
                          Random *random)
{
    for (unsigned kinds = 1; kinds < 2 * XLO_BOTH_WAYS; kinds++) {
        for (int torus = given->rules.torus; torus <= 1 && is_possible(kinds); torus++) {
            Rules rules = {given->rules.piece, width, height, torus};
            if (torus && !given->piece_given)
                rules.piece = piece_named((int)random_below(random, NAMED_PIECES));
            vary(&rules, kinds, random);
            if (kinds & XLO_STEPS)
                add_steps(&rules, random);
            if (is_fair(&rules))
                deal_for_rules(stage, &rules, BOARDS_FOR_A_RULE, random);
            rules_free(&rules);
        }
    }
}

static Random random_for_size(const Options *options, int width, int height)
{
    return (Random){scramble(options->seed) + (uint64_t)width * MAX_SIDE + (uint64_t)height};
}

/* Every piece, plain and on the torus, unless the options ask for one. */
static void deal_for_size(Stage *stage, const Options *options, int width, int height)
{
    const Expectation *given = &options->board;
    const int pieces = given->piece_given ? 1 : NAMED_PIECES;
    const bool is_specific = given->piece_given && option_given(options, OPTION_SIZE);
    Random random = random_for_size(options, width, height);
    for (int torus = given->rules.torus; torus <= 1; torus++) {
        for (int i = 0; i < pieces; i++) {
            const Piece piece = given->piece_given ? given->rules.piece : piece_named(i);
            const Rules rules = {piece, width, height, torus};
            const bool asked_for = is_specific && rules.torus == given->rules.torus;
            const size_t count =
                rules_are_plain_wazir(&rules) ? BOARDS_IN_DEPTH : BOARDS_FOR_A_RULE;
            if (asked_for || is_fair(&rules))
                deal_for_rules(stage, &rules, count, &random);
        }
    }
    if (MAX(width, height) <= MAX_VARIED_SIDE)
        deal_variants(stage, given, width, height, &random);
}

/* A size, a piece and the torus only narrow the choice of rules. Anything more settles it. */
static bool has_chosen_rules(const Suite *suite)
{
    return options_take_rules_from_input(suite->options) ||
           option_given(suite->options, OPTION_GAME) || !rules_are_basic(&suite->given->rules);
}

static bool has_chosen_size(const Suite *suite)
{
    const Rules *rules = &suite->given->rules;
    const bool names_cells = rules->cell_rules || rules->shape;
    return suite->options->board.rules.width > 0 || names_cells ||
           options_take_rules_from_input(suite->options);
}

static void deal_for_chosen_rules(Stage *stage, const Suite *suite, int width, int height)
{
    Random random = random_for_size(suite->options, width, height);
    Rules rules = rules_clone(&suite->given->rules);
    if (!has_chosen_size(suite))
        rules_set_size(&rules, width, height);
    if (options_take_rules_from_input(suite->options)) {
        stage->puzzles =
            reserve(stage->puzzles, &stage->capacity, stage->count + 1, sizeof(Puzzle));
        stage->puzzles[stage->count++] = puzzle_clone(suite->given);
    }
    if (has_chosen_size(suite) || is_fair(&rules))
        deal_for_rules(stage, &rules, BOARDS_IN_DEPTH, &random);
    rules_free(&rules);
}

bool suite_is_narrowed(const Suite *suite)
{
    return options_describe_board(suite->options) || has_chosen_rules(suite);
}

size_t suite_stage_count(const Suite *suite)
{
    return has_chosen_size(suite) ? 1 : COUNT_OF(sizes);
}

Stage suite_stage(const Suite *suite, size_t index)
{
    const Rules *given = has_chosen_size(suite) ? &suite->given->rules : NULL;
    const int width = given ? given->width : sizes[index].width;
    const int height = given ? given->height : sizes[index].height;
    Stage stage = {.also_for_any = given || index == SIZE_FOR_ANY};
    if (has_chosen_rules(suite))
        deal_for_chosen_rules(&stage, suite, width, height);
    else
        deal_for_size(&stage, suite->options, width, height);
    return stage;
}

void stage_free(Stage *stage)
{
    for (size_t i = 0; i < stage->count; i++)
        puzzle_free(&stage->puzzles[i]);
    free(stage->puzzles);
}
