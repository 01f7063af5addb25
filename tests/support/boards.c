#include "support/boards.h"

#include "base/random.h"
#include "deal/generator.h"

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
