/* Hands the matrix to modular/, and turns boards into its vectors and back. */
#include "engine/method.h"

#include "base/memory.h"
#include "engine/indexing.h"
#include "modular/least_sum.h"

#include <stdlib.h>

typedef struct {
    Method method;
    Indexing indexing;
    Equations *equations;
    bool both_ways;
    Span kernels[2]; /* by side, made when first asked for */
    Digit *on_buttons, *on_lamps, *witness;
} ByDigits;

static void gather(const CellList *list, const Board *board, Digit *digits)
{
    for (int i = 0; i < list->count; i++)
        digits[i] = (Digit)board_get(board, list->cells[i]);
}

static void spread(const CellList *list, const Digit *digits, Board *board)
{
    board_clear(board);
    for (int i = 0; i < list->count; i++)
        board_set(board, list->cells[i], digits[i]);
}

static bool solve(Method *method, const Board *changes, Board *answer)
{
    ByDigits *self = (ByDigits *)method;
    gather(&self->indexing.lamps, changes, self->on_lamps);
    const bool solvable =
        equations_solve(self->equations, self->on_lamps, self->on_buttons, self->witness);
    if (solvable)
        spread(&self->indexing.buttons, self->on_buttons, answer);
    else
        spread(&self->indexing.lamps, self->witness, answer);
    return solvable;
}

static const Span *kernel(ByDigits *self, KernelSide side, const Watch *watch)
{
    Span *span = &self->kernels[side];
    if (span->modulus == 0 || span->partial) {
        span_free(span);
        *span = equations_kernel(self->equations, side, watch);
        span->both_ways = self->both_ways;
    }
    return span;
}

static int generator_count(Method *method, KernelSide side)
{
    return kernel((ByDigits *)method, side, &(Watch){NEVER})->count;
}

static int generator(Method *method, KernelSide side, int index, Board *pattern)
{
    ByDigits *self = (ByDigits *)method;
    const Span *span = kernel(self, side, &(Watch){NEVER});
    spread(side == KERNEL_OF_MATRIX ? &self->indexing.buttons : &self->indexing.lamps,
           span_generator(span, index), pattern);
    return span->orders[index];
}

/* Stands between the search and its watcher, who looks at the board and not at the vector. */
typedef struct {
    const ByDigits *self;
    const Watch *watch;
    Board *presses;
} Relay;

static bool relay_stopped(void *context)
{
    const Watch *watch = ((const Relay *)context)->watch;
    return watch->stopped && watch->stopped(watch->context);
}

static void relay_improved(void *context)
{
    const Relay *relay = context;
    if (!relay->watch->improved)
        return;
    spread(&relay->self->indexing.buttons, relay->self->on_buttons, relay->presses);
    watch_improved(relay->watch);
}

static void relay_progress(void *context, double share)
{
    const Watch *watch = ((const Relay *)context)->watch;
    if (watch->progress)
        watch->progress(watch->context, share);
}

/* With fewer, the search is quicker than a guess would be. */
static bool has_many_solutions(const Method *method)
{
    enum { MANY_FACTORS = 32 }; /* primes, in the number of solutions */
    int factors = 0;
    for (int prime = 2; prime < MAX_MODULUS; prime++)
        factors += method->quiet_size.exponent[prime];
    return factors > MANY_FACTORS;
}

static bool shorten(Method *method, Board *presses, const Watch *watch)
{
    ByDigits *self = (ByDigits *)method;
    Relay relay = {self, watch, presses};
    const Watch relayed = {watch->deadline, watch->keep_trying, &relay,
                           relay_stopped,   relay_improved,     relay_progress};
    gather(&self->indexing.buttons, presses, self->on_buttons);
    if (has_many_solutions(method) &&
        equations_guess_lighter(self->equations, self->both_ways, self->on_buttons, watch))
        watch_improved(&relayed);
    const Span *quiet = kernel(self, KERNEL_OF_MATRIX, watch);
    const bool proven = span_lighten(quiet, self->on_buttons, &relayed);
    spread(&self->indexing.buttons, self->on_buttons, presses);
    return proven && !quiet->partial;
}

static void free_method(Method *method)
{
    ByDigits *self = (ByDigits *)method;
    if (self->equations)
        equations_free(self->equations);
    span_free(&self->kernels[KERNEL_OF_MATRIX]);
    span_free(&self->kernels[KERNEL_OF_TRANSPOSE]);
    indexing_free(&self->indexing);
    free(self->on_buttons);
    free(self->on_lamps);
    free(self->witness);
    free(self);
}

static Sparse write_matrix(const Rules *rules, const Indexing *indexing)
{
    Reach reach = reach_new(rules);
    Sparse matrix = sparse_new(indexing->lamps.count);
    int *rows = allocate(reach.widest, sizeof *rows);
    for (int column = 0; column < indexing->buttons.count; column++)
        sparse_add_column(&matrix, rows, indexing_column(indexing, &reach, column, rows));
    free(rows);
    reach_free(&reach);
    return matrix;
}

Method *method_by_digits(const Rules *rules, const Watch *watch)
{
    ByDigits *self = allocate(1, sizeof *self);
    self->method = (Method){{{0}}, solve, generator_count, generator, shorten, free_method};
    self->both_ways = rules->both_ways;
    self->indexing = indexing_new(rules);
    self->equations =
        equations_new(write_matrix(rules, &self->indexing), rules_states(rules), watch);
    if (!self->equations) {
        free_method(&self->method);
        return NULL;
    }
    self->method.quiet_size = equations_kernel_size(self->equations, KERNEL_OF_MATRIX);
    self->on_buttons = allocate((size_t)self->indexing.buttons.count, sizeof(Digit));
    self->on_lamps = allocate((size_t)self->indexing.lamps.count, sizeof(Digit));
    self->witness = allocate((size_t)self->indexing.lamps.count, sizeof(Digit));
    return &self->method;
}
