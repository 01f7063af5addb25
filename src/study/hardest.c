#include "study/hardest.h"

#include "gf2/shortest/deepest.h"
#include "study/census.h"

#include <stdlib.h>

static const size_t DEEPENING_EFFORT = 1500000000; /* about half a second */
static const double CLIMBING_SECONDS = 0.8, SECONDS_FOR_A_PROOF = 0.6;
enum { MAX_CLIMBING_ROUNDS = 1000 };

static bool can_deepen(const Rules *rules)
{
    return rules_states(rules) == 2 && rules_target_count(rules) == 1;
}

/* Presses every button that is in no quiet pattern, and searches each part of the rest. False if
 * that method does not apply. */
static bool deepen(Engine *engine, const Rules *rules, Board *presses)
{
    if (!can_deepen(rules))
        return false;
    Split split = coset_split(engine_quiet_patterns(engine), presses->bits.words);
    const bool applies =
        split.count == 0 || split.parts[split.count - 1].dimension <= DEEPEST_MAX_DIMENSION;
    if (applies) {
        board_fill(presses, 1);
        rules_keep_buttons(rules, presses);
        for (size_t i = 0; i < split.count; i++)
            coset_deepen(&split.parts[i], DEEPENING_EFFORT / split.count);
    }
    split_free(&split);
    return applies;
}

static bool reaches(const Reach *reach, Cell button, Cell lamp)
{
    for (Walk walk = reach_walk(reach, button); walk_next(&walk);)
        if (cell_equal(walk.lamp, lamp))
            return true;
    return false;
}

static void mark_lamps_beside(const Reach *reach, Cell lamp, Board *marks)
{
    for (Cell button = {0, 0}; board_has(marks, button); board_step(marks, &button))
        if (reaches(reach, button, lamp))
            for (Walk walk = reach_walk(reach, button); walk_next(&walk);)
                board_set(marks, walk.lamp, 1);
}

/* Lamps of which no button reaches two each need presses of their own. That takes no search. */
static void pack(const Rules *rules, Board *presses)
{
    Reach reach = reach_new(rules);
    Board taken = rules_board(rules);
    for (Cell button = {0, 0}; board_has(presses, button); board_step(presses, &button)) {
        for (Walk walk = reach_walk(&reach, button); walk_next(&walk);) {
            if (board_get(&taken, walk.lamp))
                continue;
            board_set(presses, button, rules_most_turns(rules));
            mark_lamps_beside(&reach, walk.lamp, &taken);
        }
    }
    board_free(&taken);
    reach_free(&reach);
}

/* Trades the presses for the fewest that solve the same board, and says whether that is proven. */
static bool shorten(Engine *engine, Puzzle *puzzle, Board *presses, const Watch *watch)
{
    puzzle_set_solved_by(puzzle, presses);
    Board changes = board_clone(presses), other = board_clone(presses);
    bool proven = engine_shorten(engine, presses, watch);
    for (int target = 1; proven && target < rules_target_count(&puzzle->rules); target++) {
        puzzle_changes(puzzle, target, &changes);
        if (!engine_solve(engine, &changes, &other))
            continue;
        proven = engine_shorten(engine, &other, watch);
        if (rules_count_presses(&puzzle->rules, &other) <
            rules_count_presses(&puzzle->rules, presses))
            board_copy(presses, &other);
    }
    board_free(&changes);
    board_free(&other);
    return proven;
}

static void add_presses(const Rules *rules, size_t count, Random *random, Board *presses)
{
    for (size_t i = 0; i < count; i++) {
        const Cell cell = cell_at(rules, random_below(random, rules_cells(rules)));
        const int turns = rules_turns(rules, board_get(presses, cell));
        if (rules_is_button(rules, cell) && abs(turns) < rules_most_turns(rules))
            board_add(presses, cell, turns < 0 ? -1 : 1);
    }
}

/* Adds presses to the hardest board so far and shortens the result, in strides that grow while that
 * gains anything. Few presses are quicker to prove, so it starts small if all of them are too many.
 */
static void climb(Engine *engine, Puzzle *puzzle, size_t bound, Board *best)
{
    const Rules *rules = &puzzle->rules;
    const double end = clock_now() + CLIMBING_SECONDS;
    Random random = {0};
    Board trial = rules_board(rules);
    board_fill(&trial, rules_most_turns(rules));
    rules_keep_buttons(rules, &trial);
    Board steps = census_steps(engine, rules, KERNEL_OF_MATRIX);
    for (Cell cell = {0, 0}; board_has(&steps, cell); board_step(&steps, &cell))
        if (board_get(&steps, cell))
            board_add(&trial, cell, (int)random_below(&random, (size_t)rules_states(rules)));
    board_free(&steps);

    size_t stride = 1;
    for (int round = 0; round < MAX_CLIMBING_ROUNDS; round++) {
        const size_t before = rules_count_presses(rules, best);
        if (before >= bound)
            break;
        const Watch watch = {.deadline = MIN(end, clock_now() + SECONDS_FOR_A_PROOF)};
        const bool proven = shorten(engine, puzzle, &trial, &watch);
        if (proven && rules_count_presses(rules, &trial) >= before)
            board_copy(best, &trial);
        if ((!proven && round > 0) || clock_now() >= end)
            break;
        const bool has_gained = rules_count_presses(rules, best) > before;
        stride = has_gained ? MIN(2 * stride, bound) : MAX(stride / 2, 2);
        board_copy(&trial, best);
        add_presses(rules, stride, &random, &trial);
    }
    board_free(&trial);
}

bool hardest_check_reach(const Engine *engine, const Rules *rules, Error *error)
{
    const int longest = can_deepen(rules) ? MAX_LEAPER_SIDE : MAX_GENERAL_SIDE;
    const int side = MAX(rules->width, rules->height);
    if (side <= MAX_WINDOW_SIDE)
        return true;
    if (engine_nullity(engine) > DEEPEST_MAX_DIMENSION)
        return FAIL(error, "past %dx%d that takes a nullity of at most %d", MAX_WINDOW_SIDE,
                    MAX_WINDOW_SIDE, DEEPEST_MAX_DIMENSION);
    return side <= longest || FAIL(error, "that takes a board of at most %dx%d", longest, longest);
}

size_t hardest_find(Engine *engine, size_t bound, Puzzle *puzzle)
{
    Board presses = rules_board(&puzzle->rules);
    if (!deepen(engine, &puzzle->rules, &presses)) {
        if (rules_target_count(&puzzle->rules) == 1 && !rules_have_steps(&puzzle->rules))
            pack(&puzzle->rules, &presses);
        climb(engine, puzzle, bound, &presses);
    }
    puzzle_set_solved_by(puzzle, &presses);
    const size_t par = rules_count_presses(&puzzle->rules, &presses);
    board_free(&presses);
    return par;
}
