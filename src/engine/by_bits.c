/* Eliminates the whole matrix over GF(2). Zero rows or columns make it square, and since those
 * columns come last, so do the free unknowns that stand for no button. */
#include "engine/method.h"

#include "base/memory.h"
#include "engine/indexing.h"
#include "gf2/system.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Method method;
    Reach reach;
    Indexing indexing;
    int order;                 /* of the square */
    System system, transposed; /* the second once it is needed, and only if there are wires */
    Word *given, *found;
} ByBits;

static System eliminate(const ByBits *self, KernelSide side)
{
    Grid matrix = grid_new(self->order, self->order);
    int *rows = allocate(self->reach.widest, sizeof *rows);
    /* Without wires the matrix is its own transpose, which is the quicker to write. */
    const bool transposes =
        side == KERNEL_OF_TRANSPOSE || rules_wire_count(&self->reach.rules) == 0;
    for (int column = 0; column < self->indexing.buttons.count; column++) {
        const size_t count = indexing_column(&self->indexing, &self->reach, column, rows);
        for (size_t i = 0; i < count; i++) {
            if (transposes)
                grid_flip(&matrix, rows[i], column);
            else
                grid_flip(&matrix, column, rows[i]);
        }
    }
    free(rows);
    return system_new(matrix);
}

static const CellList *unknowns(const ByBits *self, KernelSide side)
{
    return side == KERNEL_OF_MATRIX ? &self->indexing.buttons : &self->indexing.lamps;
}

static void spread(const ByBits *self, KernelSide side, Board *board)
{
    const CellList *list = unknowns(self, side);
    board_clear(board);
    for (int i = 0; i < list->count; i++)
        bit_add(grid_row(&board->bits, list->cells[i].y), (size_t)list->cells[i].x,
                bit_get(self->found, (size_t)i));
}

/* The choice of free unknowns is in `given`. */
static void spread_null_vector(ByBits *self, KernelSide side, Board *pattern)
{
    const bool other = side == KERNEL_OF_TRANSPOSE && rules_wire_count(&self->reach.rules) > 0;
    if (other && !self->transposed.panels)
        self->transposed = eliminate(self, side);
    system_null_vector(other ? &self->transposed : &self->system, self->given, self->found);
    spread(self, side, pattern);
}

static bool solve(Method *method, const Board *changes, Board *answer)
{
    ByBits *self = (ByBits *)method;
    const CellList *lamps = &self->indexing.lamps;
    const size_t words = self->system.matrix.stride;
    memset(self->given, 0, words * sizeof(Word));
    for (int i = 0; i < lamps->count; i++)
        bit_add(self->given, (size_t)i,
                grid_get(&changes->bits, lamps->cells[i].x, lamps->cells[i].y));
    if (system_solve(&self->system, self->given, self->found)) {
        spread(self, KERNEL_OF_MATRIX, answer);
        return true;
    }

    /* Half of the transpose's kernel are witnesses. */
    Random random = {0};
    do {
        for (size_t i = 0; i < words; i++)
            self->given[i] = random_next(&random);
        spread_null_vector(self, KERNEL_OF_TRANSPOSE, answer);
    } while (board_dot(answer, changes) == 0);
    return false;
}

static int generator_count(Method *method, KernelSide side)
{
    const ByBits *self = (const ByBits *)method;
    return unknowns(self, side)->count - self->system.rank;
}

static int generator(Method *method, KernelSide side, int index, Board *pattern)
{
    ByBits *self = (ByBits *)method;
    memset(self->given, 0, self->system.matrix.stride * sizeof(Word));
    bit_add(self->given, (size_t)index, true);
    spread_null_vector(self, side, pattern);
    return 2;
}

static void free_method(Method *method)
{
    ByBits *self = (ByBits *)method;
    system_free(&self->system);
    system_free(&self->transposed);
    indexing_free(&self->indexing);
    reach_free(&self->reach);
    free(self->given);
    free(self->found);
    free(self);
}

Method *method_by_bits(const Rules *rules)
{
    ByBits *self = allocate(1, sizeof *self);
    self->method = (Method){{{0}}, solve, generator_count, generator, NULL, free_method};
    self->reach = reach_new(rules);
    self->indexing = indexing_new(rules);
    self->order = MAX(1, MAX(self->indexing.buttons.count, self->indexing.lamps.count));
    self->system = eliminate(self, KERNEL_OF_MATRIX);
    self->given = allocate(self->system.matrix.stride, sizeof(Word));
    self->found = allocate(self->system.matrix.stride, sizeof(Word));
    self->method.quiet_size.exponent[2] = generator_count(&self->method, KERNEL_OF_MATRIX);
    return &self->method;
}
