#include "support/boards.h"

#include "base/memory.h"
#include "base/random.h"
#include "deal/generator.h"

#include <stdlib.h>

Puzzle seeded_board(const Rules *rules, size_t count, uint64_t seed)
{
    Puzzle puzzle = puzzle_new(rules);
    Board presses = rules_board(rules);
    Random random = {seed};
    while (grid_count(&presses.bits) < count)
        grid_flip(&presses.bits, (int)random_below(&random, (size_t)rules->width),
                  (int)random_below(&random, (size_t)rules->height));
    if (count > 0)
        puzzle_set_solved_by(&puzzle, &presses);
    else
        generate_random(&puzzle, seed);
    board_free(&presses);
    return puzzle;
}

Rules berlekamp_rules(int side)
{
    Rules rules = {WAZIR, side + 1, side + 1};
    Cell *line = allocate((size_t)side, sizeof *line);
    for (size_t i = 0; i < rules_cells(&rules); i++) {
        const Cell cell = cell_at(&rules, i);
        const bool is_button = (cell.x == side) != (cell.y == side);
        for (int along = 0; along < side; along++)
            line[along] = cell.x == side ? (Cell){along, cell.y} : (Cell){cell.x, along};
        rules_set_hole(&rules, cell, cell.x == side || cell.y == side);
        rules_set_wire(&rules, cell, line, is_button ? (size_t)side : 0);
    }
    free(line);
    return rules;
}
