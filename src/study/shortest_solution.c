#include "study/shortest_solution.h"

Shortest shortest_solution(Engine *engine, const Puzzle *puzzle, const Watch *watch, Board *presses)
{
    const Rules *rules = &puzzle->rules;
    Board changes = rules_board(rules), found = rules_board(rules);
    Shortest shortest = {.proven = true};
    size_t fewest = SIZE_MAX;
    for (int target = 0; target < rules_target_count(rules); target++) {
        puzzle_changes(puzzle, target, &changes);
        if (!engine_solve(engine, &changes, &found))
            continue;
        shortest.solvable = true;
        if (!engine_shorten(engine, &found, watch))
            shortest.proven = false;
        const size_t count = rules_count_presses(rules, &found);
        if (count < fewest) {
            fewest = count;
            shortest.target = target;
            board_copy(presses, &found);
        }
    }
    board_free(&changes);
    board_free(&found);
    return shortest;
}
