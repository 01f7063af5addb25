#include "host/job.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdlib.h>

size_t output_size(const Rules *rules)
{
    const Board shape = board_over(NULL, rules->width, rules->height, rules_states(rules));
    return sizeof(Output) + 2 * board_words(&shape) * sizeof(Word);
}

Board output_grid(Output *output, const Rules *rules, int which)
{
    Board grid = board_over(output->grids, rules->width, rules->height, rules_states(rules));
    grid.bits.words += which == 1 ? 0 : board_words(&grid);
    return grid;
}

static void note_fewest(xlo_job *job, size_t count)
{
    job->fewest = count;
    atomic_store_explicit(&job->signals->fewest, count, memory_order_relaxed);
}

void job_run(xlo_job *job, const xlo_solver *solver, const Puzzle *puzzle, Output *output,
             double deadline)
{
    const Rules *rules = &puzzle->rules;
    if (!rules_same_moves(&job->reach.rules, rules)) {
        reach_free(&job->reach);
        job->reach = reach_new(rules);
        piece_betza(rules->piece, job->piece);
        board_free(&job->changes);
        board_free(&job->draft);
        job->changes = rules_board(rules);
        job->draft = rules_board(rules);
    }
    puzzle_changes(puzzle, 0, &job->changes);
    job->puzzle = puzzle;
    job->output = output;
    job->deadline = deadline;
    note_fewest(job, SIZE_MAX);
    xlo_progress(job, 0);

    output->result = solver->solve ? (int)solver->solve(job) : 0;
    output->returned = true;
    while (job->block_count > 0)
        free(job->blocks[--job->block_count]);
}

void job_free(xlo_job *job)
{
    board_free(&job->changes);
    board_free(&job->draft);
    reach_free(&job->reach);
    engine_free(job->engine);
    free(job->blocks);
}

/* Copies the draft into the grid that does not hold the best offer. */
static int fill_spare_grid(xlo_job *job)
{
    const int spare = job->output->offer == 1 ? 2 : 1;
    Board grid = output_grid(job->output, &job->puzzle->rules, spare);
    board_copy(&grid, &job->draft);
    return spare;
}

void job_publish(xlo_job *job)
{
    const size_t count = board_sum(&job->draft);
    if (count >= job->fewest)
        return;
    note_fewest(job, count);
    atomic_store_explicit(&job->output->offer, fill_spare_grid(job), memory_order_release);
}

void job_publish_witness(xlo_job *job)
{
    job->output->witness = fill_spare_grid(job);
}

static void fill_draft(xlo_job *job, const bool *cells)
{
    const unsigned char *bytes = (const unsigned char *)cells; /* a beginner's may hold anything */
    board_clear(&job->draft);
    for (int y = 0; y < job->draft.bits.height; y++)
        for (int x = 0; x < job->draft.bits.width; x++)
            bit_add(grid_row(&job->draft.bits, y), (size_t)x, *bytes++ != 0);
}

/* Aborts on a bad number, so that a debugger stops at the call. */
static Cell locate(const xlo_job *job, int cell)
{
    if (cell < 0 || cell >= xlo_cell_count(job)) {
        job->output->bad_cell = cell;
        job->output->used_bad_cell = true;
        abort();
    }
    return (Cell){cell % xlo_width(job), cell / xlo_width(job)};
}

int xlo_width(const xlo_job *job)
{
    return job->puzzle->rules.width;
}

int xlo_height(const xlo_job *job)
{
    return job->puzzle->rules.height;
}

int xlo_cell_count(const xlo_job *job)
{
    return (int)rules_cells(&job->puzzle->rules);
}

bool xlo_is_lit(const xlo_job *job, int cell)
{
    const Cell at = locate(job, cell);
    return board_get(&job->changes, at);
}

void xlo_press(const xlo_job *job, int cell, bool *lights)
{
    const Cell from = locate(job, cell);
    Cell to;
    for (size_t i = 0; i < job->reach.count; i++)
        if (reach_cell(&job->reach, from, i, &to))
            lights[to.y * xlo_width(job) + to.x] ^= true;
}

int xlo_reach(const xlo_job *job, int cell, int *reached)
{
    const Cell from = locate(job, cell);
    Cell to;
    int count = 0;
    for (size_t i = 0; i < job->reach.count; i++)
        if (reach_cell(&job->reach, from, i, &to))
            reached[count++] = to.y * xlo_width(job) + to.x;
    return count;
}

void xlo_offer(xlo_job *job, const bool *presses)
{
    fill_draft(job, presses);
    job_publish(job);
}

void xlo_witness(xlo_job *job, const bool *pattern)
{
    fill_draft(job, pattern);
    job_publish_witness(job);
}

void *xlo_alloc(xlo_job *job, size_t count, size_t size)
{
    job->blocks = reserve(job->blocks, &job->block_capacity, job->block_count + 1, sizeof(void *));
    return job->blocks[job->block_count++] = allocate(count, size);
}

const char *xlo_piece(const xlo_job *job)
{
    return job->piece;
}

bool xlo_is_torus(const xlo_job *job)
{
    return job->puzzle->rules.torus;
}

bool xlo_wants_shortest(const xlo_job *job)
{
    return job->effort != EFFORT_ANY;
}

bool xlo_should_stop(const xlo_job *job)
{
    return job->signals->stop || clock_now() >= job->deadline;
}

void xlo_progress(xlo_job *job, double share)
{
    atomic_store_explicit(&job->signals->share, share > 0 ? MIN(share, 1) : 0,
                          memory_order_relaxed);
}
