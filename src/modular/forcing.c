#include "modular/forcing.h"

#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { CHASED_AT_ONCE = 128 }; /* free unknowns */

typedef struct {
    Chase *chase;
    Sparse by_row;
    bool *settled; /* for each column: it is forced or free */
    bool *forcing; /* for each row */
    int *open;     /* for each row, its entries in columns that are not settled */
    int *ready;    /* a queue of the rows that have come down to one */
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
    const Sparse *matrix = &planner->chase->matrix;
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
    Chase *chase = planner->chase;
    while (planner->ready_first < planner->ready_end) {
        const int row = planner->ready[planner->ready_first++];
        if (planner->open[row] == 1) {
            planner->forcing[row] = true;
            chase->steps[chase->step_count++] = (ChaseStep){row, settle_one(planner, row)};
        }
    }
}

/* Frees all but one column of the row that has the fewest open, or returns false if none has any.
 */
static bool free_fewest(Planner *planner)
{
    Chase *chase = planner->chase;
    int best = -1, fewest = INT_MAX;
    for (int row = 0; row < chase->matrix.height && fewest > 2; row++)
        if (planner->open[row] > 0 && planner->open[row] < fewest) {
            best = row;
            fewest = planner->open[row];
        }
    while (best >= 0 && planner->open[best] > 1)
        chase->free_columns[chase->free_count++] = settle_one(planner, best);
    return best >= 0;
}

Chase chase_new(Sparse matrix, int modulus)
{
    const size_t height = (size_t)matrix.height, width = (size_t)matrix.width;
    Chase chase = {
        .matrix = matrix,
        .modulus = modulus,
        .steps = allocate(height, sizeof(ChaseStep)),
        .free_columns = allocate(width, sizeof(int)),
        .rim_rows = allocate(height, sizeof(int)),
    };
    Planner planner = {
        .chase = &chase,
        .by_row = sparse_transposed(&matrix),
        .settled = allocate(width, sizeof(bool)),
        .forcing = allocate(height, sizeof(bool)),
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
            chase.free_columns[chase.free_count++] = column;
    for (int row = 0; row < matrix.height; row++)
        if (!planner.forcing[row])
            chase.rim_rows[chase.rim_count++] = row;
    sparse_free(&planner.by_row);
    free(planner.settled);
    free(planner.forcing);
    free(planner.open);
    free(planner.ready);
    return chase;
}

void chase_free(Chase *chase)
{
    sparse_free(&chase->matrix);
    free(chase->steps);
    free(chase->free_columns);
    free(chase->rim_rows);
}

/* Leaves in `sums` the products A x for several x at once, each with a single free unknown at 1. */
static void chase_several(const Chase *chase, const int *free_columns, size_t count,
                          Digit (*sums)[CHASED_AT_ONCE])
{
    const Sparse *matrix = &chase->matrix;
    const int modulus = chase->modulus;
    memset(sums, 0, (size_t)matrix->height * sizeof *sums);
    for (size_t i = 0; i < count; i++) {
        const size_t *start = &matrix->starts[free_columns[i]];
        for (size_t at = start[0]; at < start[1]; at++) {
            Digit *sum = &sums[matrix->entries[at]][i];
            *sum = (Digit)((*sum + 1) % modulus);
        }
    }
    for (const ChaseStep *step = chase->steps; step < chase->steps + chase->step_count; step++) {
        Digit forced[CHASED_AT_ONCE] = {0};
        digits_add(forced, sums[step->row], modulus - 1, sizeof forced, modulus);
        for (size_t at = matrix->starts[step->column]; at < matrix->starts[step->column + 1]; at++)
            digits_add(sums[matrix->entries[at]], forced, 1, sizeof forced, modulus);
    }
}

bool chase_core(const Chase *chase, Digit *core, size_t stride, const Watch *watch)
{
    Digit(*sums)[CHASED_AT_ONCE] = allocate((size_t)chase->matrix.height, sizeof *sums);
    int first = 0;
    for (; first < chase->free_count && !watch_expired(watch); first += CHASED_AT_ONCE) {
        const size_t count = (size_t)MIN(CHASED_AT_ONCE, chase->free_count - first);
        chase_several(chase, chase->free_columns + first, count, sums);
        for (int i = 0; i < chase->rim_count; i++)
            memcpy(core + (size_t)i * stride + first, sums[chase->rim_rows[i]], count);
    }
    free(sums);
    return first >= chase->free_count;
}

/* Sets an unknown, and takes its share from what each equation still lacks. */
static void set_unknown(const Chase *chase, int column, int value, Digit *solution, int *lacking)
{
    const Sparse *matrix = &chase->matrix;
    if (solution)
        solution[column] = (Digit)value;
    for (size_t at = matrix->starts[column]; value && at < matrix->starts[column + 1]; at++)
        lacking[matrix->entries[at]] += chase->modulus - value;
}

void chase_forward(const Chase *chase, const Digit *free_unknowns, const Digit *right_side,
                   Digit *solution, Digit *rim)
{
    int *lacking = allocate((size_t)chase->matrix.height, sizeof *lacking);
    for (int row = 0; right_side && row < chase->matrix.height; row++)
        lacking[row] = right_side[row];
    for (int i = 0; i < chase->free_count; i++)
        set_unknown(chase, chase->free_columns[i], free_unknowns ? free_unknowns[i] : 0, solution,
                    lacking);
    for (const ChaseStep *step = chase->steps; step < chase->steps + chase->step_count; step++)
        set_unknown(chase, step->column, lacking[step->row] % chase->modulus, solution, lacking);
    for (int i = 0; rim && i < chase->rim_count; i++)
        rim[i] = (Digit)(lacking[chase->rim_rows[i]] % chase->modulus);
    free(lacking);
}

void chase_backward(const Chase *chase, const Digit *rim, Digit *weights)
{
    const Sparse *matrix = &chase->matrix;
    memset(weights, 0, (size_t)matrix->height);
    for (int i = 0; i < chase->rim_count; i++)
        weights[chase->rim_rows[i]] = rim[i];
    for (int i = chase->step_count - 1; i >= 0; i--) {
        const ChaseStep step = chase->steps[i];
        int sum = 0;
        for (size_t at = matrix->starts[step.column]; at < matrix->starts[step.column + 1]; at++)
            sum += weights[matrix->entries[at]];
        weights[step.row] = (Digit)(sum * (chase->modulus - 1) % chase->modulus);
    }
}
