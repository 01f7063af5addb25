#include "deal/tangle.h"

#include "deal/games.h"

#include <stdlib.h>

enum { PATCH_CELLS = 9, FEWEST_NEIGHBOURS = 2, MOST_NEIGHBOURS = 4 };

static bool stays_in_patch(const Wire *wire, Cell cell)
{
    bool has_self = false;
    for (size_t i = 0; i < wire->count; i++) {
        const Cell lamp = wire->links[i].lamp;
        if (abs(lamp.x - cell.x) > 1 || abs(lamp.y - cell.y) > 1)
            return false;
        has_self |= cell_equal(lamp, cell);
    }
    return has_self;
}

bool rules_are_tangle(const Rules *rules)
{
    const bool is_whole_grid = !rules->shape && !rules->torus && rules_hole_count(rules) == 0;
    const bool flips_crosses =
        piece_equal(rules->piece, WAZIR) && !rules->no_self && rules_states(rules) == 2;
    if (!is_whole_grid || !flips_crosses || 2 * rules_wire_count(rules) <= rules_cells(rules))
        return false;
    for (size_t i = 0; i < rules_cells(rules); i++) {
        const Wire *wire = rules_wire(rules, cell_at(rules, i));
        if (wire && !stays_in_patch(wire, cell_at(rules, i)))
            return false;
    }
    return !named_game_of(rules);
}

static Patch patch_on_board(const Rules *rules, Cell cell)
{
    Patch patch = 0;
    for (int y = MAX(cell.y - 1, 0); y <= MIN(cell.y + 1, rules->height - 1); y++)
        for (int x = MAX(cell.x - 1, 0); x <= MIN(cell.x + 1, rules->width - 1); x++)
            patch |= patch_of(x - cell.x, y - cell.y);
    return patch;
}

Patch tangle_patch(const Rules *rules, Cell cell)
{
    const Patch cross =
        patch_of(0, -1) | patch_of(-1, 0) | patch_of(0, 0) | patch_of(1, 0) | patch_of(0, 1);
    const Wire *wire = rules_wire(rules, cell);
    if (!wire)
        return cross & patch_on_board(rules, cell);
    Patch patch = 0;
    for (size_t i = 0; i < wire->count; i++)
        patch |= patch_of(wire->links[i].lamp.x - cell.x, wire->links[i].lamp.y - cell.y);
    return patch;
}

void tangle_set_patch(Rules *rules, Cell cell, Patch patch)
{
    Cell lamps[PATCH_CELLS];
    size_t count = 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if (patch & patch_of(dx, dy))
                lamps[count++] = (Cell){cell.x + dx, cell.y + dy};
    rules_set_wire(rules, cell, lamps, count);
}

void tangle_randomize(Rules *rules, Random *random)
{
    for (size_t i = 0; i < rules_cells(rules); i++) {
        const Cell cell = cell_at(rules, i);
        const Patch allowed = patch_on_board(rules, cell);
        const int neighbours =
            FEWEST_NEIGHBOURS + (int)random_below(random, MOST_NEIGHBOURS - FEWEST_NEIGHBOURS + 1);
        Patch patch = patch_of(0, 0);
        while (word_count(patch) <= neighbours && patch != allowed)
            patch |= allowed & 1U << random_below(random, PATCH_CELLS);
        tangle_set_patch(rules, cell, patch);
    }
}
