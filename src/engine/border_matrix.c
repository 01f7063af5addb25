/* The border's equations as a matrix: entry (i, j) says whether pressing border cell j, and
 * chasing, toggles rim cell i. It is built by chasing 256 border cells at once. Each press is a
 * lane of 256 bits, one for each of those chases. Only the rows within the piece's reach are kept,
 * so they stay in the cache. */
#include "engine/border.h"

#include "base/memory.h"
#include "gf2/kernels.h"
#include "gf2/system.h"

#include <stdlib.h>
#include <string.h>

enum {
    LANE_BITS = LANE_WORDS * WORD_BITS,
    MAX_LEAPER_OFFSETS = 7 * 7,
};

typedef struct {
    Border border;
    System system;
} ByMatrix;

typedef struct {
    const Sweep *sweep;
    Grid *matrix;
    Word *lanes;
    int kept_rows;    /* the first rows stay, since a torus comes back to them */
    int ring_rows;    /* the later ones take turns */
    size_t row_words; /* a row has a dark margin at each end */
    int first;        /* the border cell of bit 0 */
} Chase;

static Word *lane_at(const Chase *chase, int x, int y)
{
    const int height = chase->sweep->reach->rules.height;
    int slot = y < chase->kept_rows ? y : chase->kept_rows + y % chase->ring_rows;
    if (y < 0 || y >= height)
        slot = chase->kept_rows + chase->ring_rows; /* always dark */
    return chase->lanes + (size_t)slot * chase->row_words +
           (size_t)(x + chase->sweep->span_x) * LANE_WORDS;
}

/* Starts row y with its border cells, of which `next` is the first, and returns the one after. */
static int seed_row(const Chase *chase, int y, int next)
{
    const Sweep *sweep = chase->sweep;
    for (; next < sweep->unknowns && sweep->border[next].y == y; next++) {
        Word *lane = lane_at(chase, sweep->border[next].x, y);
        memset(lane, 0, LANE_WORDS * sizeof(Word));
        if (next >= chase->first && next < chase->first + LANE_BITS)
            bit_add(lane, (size_t)(next - chase->first), true);
    }
    return next;
}

/* A forced press is the sum of the other presses that reach the cell that it clears. */
static void force_row(const Chase *chase, int y)
{
    const Sweep *sweep = chase->sweep;
    const Word *sources[MAX_LEAPER_OFFSETS];
    const size_t others = sweep->reach->count - 1;
    for (size_t i = 0; i < others; i++) {
        const Offset offset = sweep->reach->offsets[i];
        sources[i] = lane_at(chase, sweep->swept.left + offset.dx, y - sweep->lead.dy + offset.dy);
    }
    kernels_fastest()->combine(lane_at(chase, sweep->forced.left, y), sources, others,
                               (size_t)(sweep->forced.right - sweep->forced.left));
}

static void record_rim_cell(const Chase *chase, int index)
{
    const Reach *reach = chase->sweep->reach;
    const size_t at = (size_t)chase->first / WORD_BITS;
    Word sum[LANE_WORDS] = {0};
    Cell reached;
    for (size_t i = 0; i < reach->count; i++)
        if (reach_cell(reach, chase->sweep->rim[index], i, &reached))
            bits_add(sum, lane_at(chase, reached.x, reached.y), LANE_WORDS);
    memcpy(grid_row(chase->matrix, index) + at, sum,
           MIN(LANE_WORDS, chase->matrix->stride - at) * sizeof(Word));
}

static void chase_lanes(const Chase *chase)
{
    const Sweep *sweep = chase->sweep;
    int wrapping = 0; /* rim cells at the top of a torus, which must wait for the last rows */
    while (wrapping < sweep->unknowns && sweep->rim[wrapping].y < sweep->swept.top)
        wrapping++;

    int seeded = 0, recorded = wrapping;
    for (int y = 0; y < sweep->reach->rules.height; y++) {
        seeded = seed_row(chase, y, seeded);
        if (y >= sweep->forced.top)
            force_row(chase, y);
        while (recorded < sweep->unknowns && sweep->rim[recorded].y + sweep->span_y <= y)
            record_rim_cell(chase, recorded++);
    }
    while (recorded < sweep->unknowns)
        record_rim_cell(chase, recorded++);
    for (int i = 0; i < wrapping; i++)
        record_rim_cell(chase, i);
}

static Grid build_matrix(const Sweep *sweep)
{
    Grid matrix = grid_new(sweep->unknowns, sweep->unknowns);
    Chase chase = {
        .sweep = sweep,
        .matrix = &matrix,
        .kept_rows = 2 * sweep->swept.top,
        .ring_rows = 2 * sweep->span_y + 1,
        .row_words = (size_t)(sweep->reach->rules.width + 2 * sweep->span_x) * LANE_WORDS,
    };
    chase.lanes =
        allocate((size_t)(chase.kept_rows + chase.ring_rows + 1) * chase.row_words, sizeof(Word));
    for (; chase.first < sweep->unknowns; chase.first += LANE_BITS)
        chase_lanes(&chase);
    free(chase.lanes);
    return matrix;
}

static bool solve(Border *border, const Word *rim, Word *presses)
{
    return system_solve(&((ByMatrix *)border)->system, rim, presses);
}

static void find_quiet(Border *border, const Word *choice, Word *presses)
{
    system_null_vector(&((ByMatrix *)border)->system, choice, presses);
}

static void free_border(Border *border)
{
    system_free(&((ByMatrix *)border)->system);
    free(border);
}

Border *border_by_matrix(const Sweep *sweep)
{
    ByMatrix *self = allocate(1, sizeof *self);
    self->system = system_new(build_matrix(sweep));
    self->border = (Border){system_nullity(&self->system), solve, find_quiet, free_border};
    return &self->border;
}
