#include "support/variant.h"

#include "support/oracle.h"

#include <string.h>

enum { MAX_TRIALS = 1 << 14 }; /* ways to press */

static int below(Random *random, int bound)
{
    return (int)random_below(random, (size_t)bound);
}

static Cell cell_of(const Variant *variant, int number)
{
    return (Cell){number % variant->frame.width, number / variant->frame.width};
}

static void choose_reach(Variant *variant, int press, bool wires, Random *random)
{
    Grid reached = grid_new(variant->frame.width, variant->frame.height);
    oracle_press(&variant->frame, cell_of(variant, press), &reached);
    variant->wired[press] = wires && below(random, 2);
    for (int lamp = 0; lamp < variant->cells; lamp++) {
        const Cell at = cell_of(variant, lamp);
        const bool by_piece = grid_get(&reached, at.x, at.y) && !variant->hole[press] &&
                              !(variant->frame.no_self && lamp == press);
        variant->reaches[press][lamp] =
            !variant->hole[lamp] && (variant->wired[press] ? below(random, 3) == 0 : by_piece);
    }
    grid_free(&reached);
}

static void press(const Variant *variant, int cell, int times, int *lights)
{
    for (int lamp = 0; lamp < variant->cells; lamp++)
        lights[lamp] = (lights[lamp] + times * variant->reaches[cell][lamp]) % variant->states;
}

static void choose_boards(Variant *variant, Random *random)
{
    const int kind = below(random, 4), common = kind == 0 ? 0 : below(random, variant->states);
    const bool solvable = below(random, 2);
    variant->same = kind == 1;
    for (int i = 0; i < variant->cells; i++) {
        if (variant->hole[i])
            continue;
        variant->goal[i] = kind == 2 ? below(random, variant->states) : common;
        variant->lights[i] = solvable ? variant->goal[i] : below(random, variant->states);
    }
    for (int i = 0; i < variant->cells; i++)
        press(variant, i, below(random, variant->states), variant->lights);
}

Variant variant_random(Random *random)
{
    Variant variant = {.states = below(random, 3) ? 2 + below(random, MAX_STATES - 1) : 2};
    int most = 0;
    for (int trials = variant.states; trials <= MAX_TRIALS; trials *= variant.states)
        most++;
    Rules *frame = &variant.frame;
    frame->piece = below(random, 2) ? WAZIR : piece_named(below(random, NAMED_PIECES));
    frame->width = 1 + below(random, MIN(most, 5));
    frame->height = most / frame->width;
    frame->height -= frame->height > 1 && below(random, 2);
    frame->torus = below(random, 3) == 0;
    frame->no_self = below(random, 3) == 0;
    variant.cells = frame->width * frame->height;

    const bool holes = below(random, 2), wires = below(random, 2);
    for (int i = 0; i < variant.cells; i++)
        variant.hole[i] = holes && below(random, 4) == 0;
    for (int i = 0; i < variant.cells; i++)
        choose_reach(&variant, i, wires, random);
    choose_boards(&variant, random);
    return variant;
}

void set_goal_at(Rules *rules, Cell cell, int state)
{
    Board goal = rules_board(rules);
    rules_target(rules, 0, &goal);
    board_set(&goal, cell, state);
    rules_set_goal_board(rules, &goal);
    board_free(&goal);
}

Puzzle variant_puzzle(const Variant *variant)
{
    Puzzle puzzle = puzzle_new(&variant->frame);
    puzzle_set_states(&puzzle, variant->states);
    for (int i = 0; i < variant->cells; i++) {
        Cell lamps[VARIANT_CELLS];
        size_t count = 0;
        for (int lamp = variant->cells - 1; lamp >= 0; lamp--)
            if (variant->reaches[i][lamp])
                lamps[count++] = cell_of(variant, lamp);
        if (variant->wired[i])
            rules_set_wire(&puzzle.rules, cell_of(variant, i), lamps, count);
        puzzle_set_hole(&puzzle, cell_of(variant, i), variant->hole[i]);
        set_goal_at(&puzzle.rules, cell_of(variant, i), variant->goal[i]);
        board_set(&puzzle.lights, cell_of(variant, i), variant->lights[i]);
    }
    if (variant->same)
        rules_set_goal(&puzzle.rules, GOAL_SAME);
    return puzzle;
}

static bool is_goal(const Variant *variant, const int *lights)
{
    int first = -1;
    for (int i = 0; i < variant->cells; i++) {
        if (variant->hole[i])
            continue;
        first = first < 0 ? lights[i] : first;
        if (lights[i] != (variant->same ? first : variant->goal[i]))
            return false;
    }
    return true;
}

/* Counts through all the presses like an odometer. A last press of a cell undoes its others. */
int variant_par(const Variant *variant)
{
    int lights[VARIANT_CELLS], times[VARIANT_CELLS] = {0}, total = 0, par = -1;
    memcpy(lights, variant->lights, sizeof lights);
    for (int cell = 0; cell < variant->cells;) {
        if (is_goal(variant, lights) && (par < 0 || total < par))
            par = total;
        for (cell = 0; cell < variant->cells; cell++) {
            press(variant, cell, 1, lights);
            total++;
            if (++times[cell] < variant->states)
                break;
            total -= times[cell];
            times[cell] = 0;
        }
    }
    return par;
}

bool variant_is_solved_by(const Variant *variant, const Board *presses)
{
    int lights[VARIANT_CELLS];
    memcpy(lights, variant->lights, sizeof lights);
    for (int i = 0; i < variant->cells; i++)
        press(variant, i, board_get(presses, cell_of(variant, i)), lights);
    return is_goal(variant, lights);
}

bool variant_is_refuted_by(const Variant *variant, int target, const Board *weights)
{
    int difference = 0;
    for (int i = 0; i < variant->cells; i++) {
        int added = 0;
        for (int lamp = 0; lamp < variant->cells; lamp++)
            added += variant->reaches[i][lamp] * board_get(weights, cell_of(variant, lamp));
        if (added % variant->states != 0)
            return false;
        if (!variant->hole[i])
            difference += board_get(weights, cell_of(variant, i)) *
                          (variant->lights[i] - (variant->same ? target : variant->goal[i]));
    }
    return difference % variant->states != 0;
}
