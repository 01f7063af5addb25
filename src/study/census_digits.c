/* The breadth-first search for any rules, a board at a time. A board's number has a digit for each
 * lamp, and the search takes presses back from all the targets at once. */
#include "base/memory.h"
#include "engine/indexing.h"
#include "study/census.h"
#include "study/powers.h"

#include <stdlib.h>

/* A bit for each board, a place in the queue for each solvable one, and a few seconds. */
enum { MAX_DIGITS = 28, MAX_BOARDS = 1 << MAX_DIGITS, MAX_SOLVABLE = 1 << 24, MAX_WORK = 1 << 30 };

/* For each step, a bit for each lamp that the press moves so far. */
typedef struct {
    uint32_t lamps[MAX_STATES];
} Press;

typedef struct {
    uint32_t states;
    int lamp_count;
    Indexing indexing;
    uint32_t units[MAX_DIGITS + 1]; /* of each lamp's digit */
    Press *presses;
    uint32_t longest_step;
    size_t press_count;
    Word *seen;
    uint32_t *queue;
    size_t queued;
} Search;

bool census_digits_fit(const Rules *rules, const BoardCounts *counts)
{
    if (powers_value(counts->boards) > MAX_BOARDS || powers_value(counts->solvable) > MAX_SOLVABLE)
        return false;
    Reach reach = reach_new(rules);
    double changes = 0;
    for (size_t i = 0; i < rules_cells(rules); i++)
        for (Walk walk = reach_walk(&reach, cell_at(rules, i)); walk_next(&walk);)
            changes += rules->both_ways ? 2 : 1;
    reach_free(&reach);
    return powers_value(counts->solvable) * changes <= MAX_WORK;
}

/* `direction` is 1, or -1 for backwards. */
static void add_press(Search *search, const Reach *reach, Cell button, int direction)
{
    Press press = {{0}};
    bool moves = false;
    for (Walk walk = reach_walk(reach, button); walk_next(&walk); moves = true) {
        const uint32_t step =
            (uint32_t)((int)search->states + direction * walk.step) % search->states;
        press.lamps[step] |= 1U << search->indexing.row_of[cell_number(&reach->rules, walk.lamp)];
        search->longest_step = MAX(search->longest_step, step);
    }
    if (moves)
        search->presses[search->press_count++] = press;
}

static Search search_new(const Rules *rules, size_t solvable)
{
    Search search = {.states = (uint32_t)rules_states(rules), .units = {1}};
    search.indexing = indexing_new(rules);
    search.lamp_count = search.indexing.lamps.count;
    for (int lamp = 0; lamp < search.lamp_count; lamp++)
        search.units[lamp + 1] = search.units[lamp] * search.states;
    search.presses = allocate(2 * (size_t)search.indexing.buttons.count, sizeof(Press));
    Reach reach = reach_new(rules);
    for (int i = 0; i < search.indexing.buttons.count; i++) {
        add_press(&search, &reach, search.indexing.buttons.cells[i], 1);
        if (rules->both_ways)
            add_press(&search, &reach, search.indexing.buttons.cells[i], -1);
    }
    reach_free(&reach);
    search.seen = allocate(words_for(search.units[search.lamp_count]), sizeof(Word));
    search.queue = allocate(solvable, sizeof *search.queue);
    return search;
}

static void visit(Search *search, uint32_t board)
{
    if (bit_get(search->seen, board))
        return;
    bit_add(search->seen, board, true);
    search->queue[search->queued++] = board;
}

static void visit_neighbours(Search *search, uint32_t board)
{
    /* What it adds to the board's number, with wrapping, to turn a lamp back by each step. */
    uint32_t back[MAX_STATES][MAX_DIGITS], rest = board;
    for (int lamp = 0; lamp < search->lamp_count; lamp++) {
        const uint32_t digit = rest % search->states;
        rest /= search->states;
        for (uint32_t step = 1; step <= search->longest_step; step++) {
            const uint32_t full_turn = digit < step ? search->units[lamp + 1] : 0;
            back[step][lamp] = full_turn - step * search->units[lamp];
        }
    }
    for (size_t i = 0; i < search->press_count; i++) {
        uint32_t neighbour = board;
        for (uint32_t step = 1; step <= search->longest_step; step++)
            for (uint32_t lamps = search->presses[i].lamps[step]; lamps; lamps &= lamps - 1)
                neighbour += back[step][word_lowest(lamps)];
        visit(search, neighbour);
    }
}

Distribution census_count_digits(const BoardCounts *counts, Puzzle *hardest)
{
    Search search = search_new(&hardest->rules, (size_t)powers_value(counts->solvable));
    const Cell *lamps = search.indexing.lamps.cells;
    for (int target = 0; target < rules_target_count(&hardest->rules); target++) {
        uint32_t board = 0;
        rules_target(&hardest->rules, target, &hardest->lights);
        for (int lamp = 0; lamp < search.lamp_count; lamp++)
            board += (uint32_t)board_get(&hardest->lights, lamps[lamp]) * search.units[lamp];
        visit(&search, board);
    }

    Distribution distribution = {.hardest = -1};
    for (size_t at = 0; at < search.queued;) {
        distribution.boards[++distribution.hardest] = search.queued - at;
        for (const size_t end = search.queued; at < end; at++)
            visit_neighbours(&search, search.queue[at]);
    }
    for (int lamp = 0; lamp < search.lamp_count; lamp++)
        board_set(&hardest->lights, lamps[lamp],
                  (int)(search.queue[search.queued - 1] / search.units[lamp] % search.states));
    indexing_free(&search.indexing);
    free(search.presses);
    free(search.seen);
    free(search.queue);
    return distribution;
}
