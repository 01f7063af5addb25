#include "host/job.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdlib.h>

unsigned rules_demands(const Rules *rules)
{
    return (rules_hole_count(rules) > 0 ? XLO_HOLES : 0U) |
           (rules_wire_count(rules) > 0 || rules->no_self || rules->shape ? XLO_WIRES : 0U) |
           (rules_states(rules) > 2 ? XLO_STATES : 0U) |
           (rules_have_steps(rules) ? XLO_STEPS : 0U) |
           (rules_states(rules) > 2 && rules->both_ways ? XLO_BOTH_WAYS : 0U);
}

size_t output_size(const Rules *rules)
{
    const Board shape = board_over(NULL, rules->width, rules->height, rules_states(rules));
    const size_t boards = (size_t)MAX(2, rules_target_count(rules));
    return sizeof(Output) + boards * board_words(&shape) * sizeof(Word);
}

Board output_board(Output *output, const Rules *rules, int index)
{
    Board board = board_over(output->boards, rules->width, rules->height, rules_states(rules));
    board.bits.words += (size_t)index * board_words(&board);
    return board;
}

static void note_fewest(xlo_job *job, size_t count)
{
    job->fewest = count;
    atomic_store_explicit(&job->signals->fewest, count, memory_order_relaxed);
}

/* Notes it in the output, if so. */
static bool is_too_late(xlo_job *job)
{
    if (job->strict && clock_now() > job->board_deadline)
        job->output->too_late = true;
    return job->output->too_late;
}

/* A claim may rest on an offer that was left out. A bare "no solution" is itself the answer. */
static int without_late_claim(xlo_job *job, int result)
{
    const bool is_claim = result >= XLO_SOLVED && result <= XLO_NO_SOLUTION;
    const bool is_bare = result == XLO_NO_SOLUTION && !job->output->witnesses;
    const bool too_late = is_bare ? is_too_late(job) : job->output->too_late;
    return is_claim && too_late ? XLO_GAVE_UP : result;
}

static int solve_target(xlo_job *job, const xlo_solver *solver, int target)
{
    job->target = target;
    puzzle_changes(job->puzzle, target, &job->changes);
    const int result = solver->solve ? (int)solver->solve(job) : 0;
    while (job->block_count > 0)
        free(job->blocks[--job->block_count]);
    return result;
}

/* Where several boards count as solved, the solver is asked first which of them can be reached at
 * all, so that only those share the time for a search. */
static int solve_every_target(xlo_job *job, const xlo_solver *solver)
{
    const Effort effort = job->effort;
    const double deadline = job->deadline;
    int open[MAX_STATES], count = 0;
    bool solved = false, settled = true;

    job->effort = EFFORT_ANY;
    for (int target = 0; target < rules_target_count(&job->puzzle->rules); target++) {
        const int result = solve_target(job, solver, target);
        if (result < XLO_SOLVED || result >= XLO_DECLINED) {
            job->effort = effort;
            return result;
        }
        const bool needs_search = result == XLO_SOLVED && effort != EFFORT_ANY;
        solved |= result == XLO_SOLVED || result == XLO_SHORTEST;
        if (needs_search)
            open[count++] = target;
        else
            settled &= result == XLO_SHORTEST || result == XLO_NO_SOLUTION;
    }

    job->effort = effort;
    for (int i = 0; i < count; i++) {
        const double now = clock_now();
        job->deadline = now + (deadline - now) / (count - i);
        settled &= !xlo_should_stop(job) && solve_target(job, solver, open[i]) == XLO_SHORTEST;
    }
    if (solved)
        return settled ? XLO_SHORTEST : XLO_SOLVED;
    return settled ? XLO_NO_SOLUTION : XLO_GAVE_UP;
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
    job->puzzle = puzzle;
    job->output = output;
    job->deadline = job->board_deadline = deadline;
    note_fewest(job, SIZE_MAX);
    xlo_progress(job, 0);

    output->not_asked = (rules_demands(rules) & ~solver->handles) != 0;
    if (output->not_asked)
        output->result = XLO_DECLINED;
    else if (rules_target_count(rules) > 1)
        output->result = solve_every_target(job, solver);
    else
        output->result = solve_target(job, solver, 0);
    output->result = without_late_claim(job, output->result);
    output->returned = true;
}

void job_free(xlo_job *job)
{
    board_free(&job->changes);
    board_free(&job->draft);
    reach_free(&job->reach);
    engine_free(job->engine);
    free(job->blocks);
}

static void copy_draft(const xlo_job *job, int index)
{
    Board board = output_board(job->output, &job->puzzle->rules, index);
    board_copy(&board, &job->draft);
}

void job_publish(xlo_job *job)
{
    const size_t count = rules_count_presses(&job->puzzle->rules, &job->draft);
    if (count >= job->fewest || is_too_late(job))
        return;
    const int spare = job->output->offer == 1 ? 2 : 1;
    note_fewest(job, count);
    copy_draft(job, spare - 1);
    atomic_store_explicit(&job->output->offer, spare, memory_order_release);
}

void job_publish_witness(xlo_job *job)
{
    if (job->output->offer)
        return; /* a solution makes witnesses moot, and is kept in the same boards */
    if (is_too_late(job))
        return;
    copy_draft(job, job->target);
    job->output->witnesses |= 1U << job->target;
}

static void draft_cells(xlo_job *job, const bool *cells)
{
    const unsigned char *bytes = (const unsigned char *)cells; /* a beginner's may hold anything */
    Grid *bits = &job->draft.bits;
    board_clear(&job->draft);
    for (int y = 0; y < bits->height; y++)
        for (int x = 0; x < bits->width; x++)
            bit_add(grid_row(bits, y), (size_t)x, *bytes++ != 0);
}

static void draft_numbers(xlo_job *job, const int *numbers)
{
    board_clear(&job->draft);
    for (Cell cell = {0, 0}; board_has(&job->draft, cell); board_step(&job->draft, &cell))
        board_add(&job->draft, cell, *numbers++);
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
    return board_get(&job->changes, locate(job, cell)) != 0;
}

bool xlo_is_lamp(const xlo_job *job, int cell)
{
    return rules_is_lamp(&job->puzzle->rules, locate(job, cell));
}

bool xlo_is_button(const xlo_job *job, int cell)
{
    return rules_is_button(&job->puzzle->rules, locate(job, cell));
}

int xlo_state_count(const xlo_job *job)
{
    return rules_states(&job->puzzle->rules);
}

int xlo_state(const xlo_job *job, int cell)
{
    const int missing = board_get(&job->changes, locate(job, cell));
    return missing == 0 ? 0 : xlo_state_count(job) - missing;
}

void xlo_press(const xlo_job *job, int cell, bool *lights)
{
    for (Walk walk = reach_walk(&job->reach, locate(job, cell)); walk_next(&walk);)
        lights[cell_number(&job->reach.rules, walk.lamp)] ^= true;
}

int xlo_reach(const xlo_job *job, int cell, int *reached)
{
    int count = 0;
    for (Walk walk = reach_walk(&job->reach, locate(job, cell)); walk_next(&walk);)
        reached[count++] = (int)cell_number(&job->reach.rules, walk.lamp);
    return count;
}

int xlo_reach_steps(const xlo_job *job, int cell, int *reached, int *steps)
{
    int count = 0;
    for (Walk walk = reach_walk(&job->reach, locate(job, cell)); walk_next(&walk); count++) {
        reached[count] = (int)cell_number(&job->reach.rules, walk.lamp);
        steps[count] = walk.step;
    }
    return count;
}

bool xlo_is_both_ways(const xlo_job *job)
{
    return job->puzzle->rules.both_ways;
}

void xlo_offer(xlo_job *job, const bool *presses)
{
    draft_cells(job, presses);
    rules_keep_buttons(&job->puzzle->rules, &job->draft);
    job_publish(job);
}

void xlo_offer_counts(xlo_job *job, const int *counts)
{
    draft_numbers(job, counts);
    rules_keep_buttons(&job->puzzle->rules, &job->draft);
    job_publish(job);
}

void xlo_witness(xlo_job *job, const bool *pattern)
{
    draft_cells(job, pattern);
    job_publish_witness(job);
}

void xlo_witness_weights(xlo_job *job, const int *weights)
{
    draft_numbers(job, weights);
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
    atomic_store_explicit(&job->signals->share, share > 0 ? (float)MIN(share, 1) : 0,
                          memory_order_relaxed);
}
