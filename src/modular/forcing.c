#include "modular/forcing.h"

#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { FORCED_AT_ONCE = 128 }; /* free unknowns */

typedef struct {
    Forcing *forcing;
    Sparse by_row;
    bool *settled;    /* for each column: it is forced or free */
    bool *has_forced; /* for each row */
    int *open;        /* for each row, its entries in columns that are not settled */
    int *ready;       /* a queue of the rows that have come down to one */
    int ready_first, ready_end;
} Planner;

static void count_open(Planner *planner, int row, int open)
{
    planner->open[row] = open;
    if (open == 1)
        planner->ready[planner->ready_end++] = row;
}

/* Settles the first open column of a row, and returns it. */
static int settle_one(Planner *planner, int row)
{
    const Sparse *matrix = &planner->forcing->matrix;
    const uint16_t *column = planner->by_row.entries + planner->by_row.starts[row];
    while (planner->settled[*column])
        column++;
    planner->settled[*column] = true;
    for (size_t at = matrix->starts[*column]; at < matrix->starts[*column + 1]; at++)
        count_open(planner, matrix->entries[at], planner->open[matrix->entries[at]] - 1);
    return *column;
}

static void force_ready(Planner *planner)
{
    Forcing *forcing = planner->forcing;
    while (planner->ready_first < planner->ready_end) {
        const int row = planner->ready[planner->ready_first++];
        if (planner->open[row] == 1) {
            planner->has_forced[row] = true;
            forcing->steps[forcing->step_count++] = (ForcedStep){row, settle_one(planner, row)};
        }
    }
}

/* Frees all but one column of the row that has the fewest open, or returns false if none has any.
 */
static bool free_fewest(Planner *planner)
{
    Forcing *forcing = planner->forcing;
    int best = -1, fewest = INT_MAX;
    for (int row = 0; row < forcing->matrix.height && fewest > 2; row++)
        if (planner->open[row] > 0 && planner->open[row] < fewest) {
            best = row;
            fewest = planner->open[row];
        }
    while (best >= 0 && planner->open[best] > 1)
        forcing->free_columns[forcing->free_count++] = settle_one(planner, best);
    return best >= 0;
}

Forcing forcing_new(Sparse matrix, int modulus)
{
    const size_t height = (size_t)matrix.height, width = (size_t)matrix.width;
    Forcing forcing = {
        .matrix = matrix,
        .modulus = modulus,
        .steps = allocate(height, sizeof(ForcedStep)),
        .free_columns = allocate(width, sizeof(int)),
        .rim_rows = allocate(height, sizeof(int)),
    };
    Planner planner = {
        .forcing = &forcing,
        .by_row = sparse_transposed(&matrix),
        .settled = allocate(width, sizeof(bool)),
        .has_forced = allocate(height, sizeof(bool)),
        .open = allocate(height, sizeof(int)),
        .ready = allocate(height, sizeof(int)),
    };
    const size_t *starts = planner.by_row.starts;
    for (int row = 0; row < matrix.height; row++)
        count_open(&planner, row, (int)(starts[row + 1] - starts[row]));
    do
        force_ready(&planner);
    while (free_fewest(&planner));

    for (int column = 0; column < matrix.width; column++)
        if (!planner.settled[column])
            forcing.free_columns[forcing.free_count++] = column;
    for (int row = 0; row < matrix.height; row++)
        if (!planner.has_forced[row])
            forcing.rim_rows[forcing.rim_count++] = row;
    sparse_free(&planner.by_row);
    free(planner.settled);
    free(planner.has_forced);
    free(planner.open);
    free(planner.ready);
    return forcing;
}

void forcing_free(Forcing *forcing)
{
    sparse_free(&forcing->matrix);
    free(forcing->steps);
    free(forcing->free_columns);
    free(forcing->rim_rows);
}

/* Leaves in `sums` the products A x for several x at once, each with a single free unknown at 1. */
static void force_several(const Forcing *forcing, const int *free_columns, size_t count,
                          Digit (*sums)[FORCED_AT_ONCE])
{
    const Sparse *matrix = &forcing->matrix;
    const int modulus = forcing->modulus;
    memset(sums, 0, (size_t)matrix->height * sizeof *sums);
    for (size_t i = 0; i < count; i++) {
        const size_t *start = &matrix->starts[free_columns[i]];
        for (size_t at = start[0]; at < start[1]; at++) {
            Digit *sum = &sums[matrix->entries[at]][i];
            *sum = (Digit)((*sum + 1) % modulus);
        }
    }
    for (const ForcedStep *step = forcing->steps; step < forcing->steps + forcing->step_count;
         step++) {
        Digit forced[FORCED_AT_ONCE] = {0};
        digits_add(forced, sums[step->row], modulus - 1, sizeof forced, modulus);
        for (size_t at = matrix->starts[step->column]; at < matrix->starts[step->column + 1]; at++)
            digits_add(sums[matrix->entries[at]], forced, 1, sizeof forced, modulus);
    }
}

bool forcing_core(const Forcing *forcing, Digit *core, size_t stride, const Watch *watch)
{
    Digit(*sums)[FORCED_AT_ONCE] = allocate((size_t)forcing->matrix.height, sizeof *sums);
    int first = 0;
    for (; first < forcing->free_count && !watch_expired(watch); first += FORCED_AT_ONCE) {
        const size_t count = (size_t)MIN(FORCED_AT_ONCE, forcing->free_count - first);
        force_several(forcing, forcing->free_columns + first, count, sums);
        for (int i = 0; i < forcing->rim_count; i++)
            memcpy(core + (size_t)i * stride + first, sums[forcing->rim_rows[i]], count);
    }
    free(sums);
    return first >= forcing->free_count;
}

/* Sets an unknown, and takes its share from what each equation still lacks. */
static void set_unknown(const Forcing *forcing, int column, int value, Digit *solution,
                        int *lacking)
{
    const Sparse *matrix = &forcing->matrix;
    if (solution)
        solution[column] = (Digit)value;
    for (size_t at = matrix->starts[column]; value && at < matrix->starts[column + 1]; at++)
        lacking[matrix->entries[at]] += forcing->modulus - value;
}

void forcing_forward(const Forcing *forcing, const Digit *free_unknowns, const Digit *right_side,
                     Digit *solution, Digit *rim)
{
    int *lacking = allocate((size_t)forcing->matrix.height, sizeof *lacking);
    for (int row = 0; right_side && row < forcing->matrix.height; row++)
        lacking[row] = right_side[row];
    for (int i = 0; i < forcing->free_count; i++)
        set_unknown(forcing, forcing->free_columns[i], free_unknowns ? free_unknowns[i] : 0,
                    solution, lacking);
    for (const ForcedStep *step = forcing->steps; step < forcing->steps + forcing->step_count;
         step++)
        set_unknown(forcing, step->column, lacking[step->row] % forcing->modulus, solution,
                    lacking);
    for (int i = 0; rim && i < forcing->rim_count; i++)
        rim[i] = (Digit)(lacking[forcing->rim_rows[i]] % forcing->modulus);
    free(lacking);
}

void forcing_backward(const Forcing *forcing, const Digit *rim, Digit *weights)
{
    const Sparse *matrix = &forcing->matrix;
    memset(weights, 0, (size_t)matrix->height);
    for (int i = 0; i < forcing->rim_count; i++)
        weights[forcing->rim_rows[i]] = rim[i];
    for (int i = forcing->step_count - 1; i >= 0; i--) {
        const ForcedStep step = forcing->steps[i];
        int sum = 0;
        for (size_t at = matrix->starts[step.column]; at < matrix->starts[step.column + 1]; at++)
            sum += weights[matrix->entries[at]];
        weights[step.row] = (Digit)(sum * (forcing->modulus - 1) % forcing->modulus);
    }
}
