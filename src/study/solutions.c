/* Solutions are not kept as boards, which may be huge. Each has a number, whose digits say how
 * often to take each basic quiet pattern, and then which target it reaches. */
#include "study/solutions.h"

#include "base/memory.h"
#include "study/powers.h"

#include <stdlib.h>

typedef struct {
    size_t presses, number;
} Entry;

struct Solutions {
    Rules rules;
    Board starts[MAX_STATES]; /* a solution for each target that has one */
    int start_count;
    Board *patterns;
    int *orders, pattern_count;
    Entry *entries;
    size_t count;
    Board current;
};

/* Boards can only be subtracted, so the sum is made negative and then turned round. */
static const Board *unfold(Solutions *solutions, size_t number)
{
    board_clear(&solutions->current);
    for (int i = 0; i < solutions->pattern_count; i++) {
        const size_t order = (size_t)solutions->orders[i];
        for (size_t times = number % order; times > 0; times--)
            board_subtract(&solutions->current, &solutions->patterns[i]);
        number /= order;
    }
    board_subtract(&solutions->current, &solutions->starts[number]);
    board_negate(&solutions->current);
    return &solutions->current;
}

static int by_length(const void *a, const void *b)
{
    const Entry *first = a, *second = b;
    if (first->presses != second->presses)
        return first->presses < second->presses ? -1 : 1;
    return (first->number > second->number) - (first->number < second->number);
}

static void find_starts(Solutions *solutions, Engine *engine, const Puzzle *puzzle)
{
    Board changes = rules_board(&puzzle->rules);
    for (int target = 0; target < rules_target_count(&puzzle->rules); target++) {
        puzzle_changes(puzzle, target, &changes);
        if (engine_solve(engine, &changes, &solutions->current))
            solutions->starts[solutions->start_count++] = board_clone(&solutions->current);
    }
    board_free(&changes);
}

static void list(Solutions *solutions, Engine *engine)
{
    solutions->pattern_count = engine_generator_count(engine, KERNEL_OF_MATRIX);
    solutions->patterns = allocate((size_t)solutions->pattern_count, sizeof(Board));
    solutions->orders = allocate((size_t)solutions->pattern_count, sizeof(int));
    for (int i = 0; i < solutions->pattern_count; i++) {
        solutions->patterns[i] = board_clone(&solutions->current);
        solutions->orders[i] =
            engine_generator(engine, KERNEL_OF_MATRIX, i, &solutions->patterns[i]);
    }
    solutions->entries = allocate(solutions->count, sizeof(Entry));
    for (size_t number = 0; number < solutions->count; number++)
        solutions->entries[number] =
            (Entry){rules_count_presses(&solutions->rules, unfold(solutions, number)), number};
    qsort(solutions->entries, solutions->count, sizeof(Entry), by_length);
}

Solutions *solutions_find(Engine *engine, const Puzzle *puzzle, Error *error)
{
    Solutions *solutions = allocate(1, sizeof *solutions);
    solutions->rules = rules_clone(&puzzle->rules);
    solutions->current = rules_board(&puzzle->rules);
    find_starts(solutions, engine, puzzle);
    if (solutions->start_count == 0)
        return solutions;

    const SpanSize count = powers_times(engine_quiet_size(engine), solutions->start_count, 1);
    if (powers_value(count) > MAX_SOLUTIONS) {
        char text[POWERS_TEXT_SIZE];
        powers_describe(count, text);
        error_set(error, (Place){0, 0}, "%s solutions are past the limit of %d", text,
                  MAX_SOLUTIONS);
        solutions_free(solutions);
        return NULL;
    }
    solutions->count = (size_t)powers_value(count);
    list(solutions, engine);
    return solutions;
}

void solutions_free(Solutions *solutions)
{
    if (!solutions)
        return;
    for (int i = 0; i < solutions->start_count; i++)
        board_free(&solutions->starts[i]);
    for (int i = 0; i < solutions->pattern_count; i++)
        board_free(&solutions->patterns[i]);
    board_free(&solutions->current);
    rules_free(&solutions->rules);
    free(solutions->patterns);
    free(solutions->orders);
    free(solutions->entries);
    free(solutions);
}

size_t solutions_count(const Solutions *solutions)
{
    return solutions->count;
}

const Board *solutions_get(Solutions *solutions, size_t index)
{
    return unfold(solutions, solutions->entries[index].number);
}

void solutions_prefer(Solutions *solutions, const Board *presses)
{
    Entry *entries = solutions->entries;
    const size_t length = rules_count_presses(&solutions->rules, presses);
    for (size_t i = 0, first = 0; i < solutions->count; i++) {
        const Entry entry = entries[i];
        if (entry.presses < length)
            first++;
        if (entry.presses == length && board_equal(solutions_get(solutions, i), presses)) {
            entries[i] = entries[first];
            entries[first] = entry;
            return;
        }
    }
}
