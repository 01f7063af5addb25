/* Forcing leaves a core, which is eliminated modulo each prime power in the modulus. The Chinese
 * remainder theorem puts the results together. */
#include "modular/equations.h"

#include "base/memory.h"
#include "modular/echelon.h"
#include "modular/forcing.h"
#include "modular/greedy.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FACTORS = 2, MAX_KERNEL_BYTES = 256 << 20 };

struct Equations {
    Forcing forcing;
    Echelon factors[MAX_FACTORS];
    int factor_count;
};

static void add_factors(Equations *equations)
{
    const Forcing *forcing = &equations->forcing;
    for (int prime = 2, rest = forcing->modulus; rest > 1; prime++) {
        int power = 1;
        for (; rest % prime == 0; rest /= prime)
            power *= prime;
        if (power > 1)
            equations->factors[equations->factor_count++] =
                echelon_new(forcing->rim_count, forcing->free_count, prime, power);
    }
}

static bool eliminate_core(Equations *equations, const Watch *watch)
{
    const Echelon *first = &equations->factors[0];
    if (!forcing_core(&equations->forcing, first->digits, first->stride, watch))
        return false;
    for (int i = equations->factor_count - 1; i >= 0; i--) {
        Echelon *factor = &equations->factors[i];
        digits_reduce(factor->digits, first->digits, (size_t)first->height * first->stride,
                      factor->modulus);
        if (!echelon_eliminate(factor, watch))
            return false;
    }
    return true;
}

Equations *equations_new(Sparse matrix, int modulus, const Watch *watch)
{
    Equations *equations = allocate(1, sizeof *equations);
    equations->forcing = forcing_new(matrix, modulus);
    add_factors(equations);
    if (eliminate_core(equations, watch))
        return equations;
    equations_free(equations);
    return NULL;
}

void equations_free(Equations *equations)
{
    if (!equations)
        return;
    forcing_free(&equations->forcing);
    for (int i = 0; i < equations->factor_count; i++)
        echelon_free(&equations->factors[i]);
    free(equations);
}

/* Adds the vector that is `part` modulo this factor, and zero modulo the other. */
static void add_lifted(const Forcing *forcing, const Echelon *factor, Digit *sum, const Digit *part,
                       int length)
{
    const int other = forcing->modulus / factor->modulus;
    const int lifted_one = other * digit_steps(0, 1, other % factor->modulus, factor->modulus);
    digits_add(sum, part, lifted_one, (size_t)length, forcing->modulus);
}

static int null_vector_count(const Echelon *factor, KernelSide side)
{
    return side == KERNEL_OF_MATRIX ? factor->width : factor->height;
}

static void null_vector(const Forcing *forcing, const Echelon *factor, KernelSide side, int index,
                        Digit *vector)
{
    const int length = null_vector_count(factor, side);
    Digit *part = allocate((size_t)length, 1), *lifted = allocate((size_t)length, 1);
    if (side == KERNEL_OF_MATRIX) {
        echelon_null_vector(factor, index, part);
        add_lifted(forcing, factor, lifted, part, length);
        forcing_forward(forcing, lifted, NULL, vector, NULL);
    } else {
        echelon_transposed_null_vector(factor, index, part);
        add_lifted(forcing, factor, lifted, part, length);
        forcing_backward(forcing, lifted, vector);
    }
    free(part);
    free(lifted);
}

bool equations_solve(const Equations *equations, const Digit *right_side, Digit *solution,
                     Digit *witness)
{
    const Forcing *forcing = &equations->forcing;
    Digit *rim = allocate((size_t)forcing->rim_count, 1);
    Digit *part = allocate((size_t)forcing->free_count, 1);
    Digit *free_unknowns = allocate((size_t)forcing->free_count, 1);
    forcing_forward(forcing, NULL, right_side, NULL, rim);
    int failed = -1;
    for (int i = 0; i < equations->factor_count && failed < 0; i++) {
        const Echelon *factor = &equations->factors[i];
        failed = echelon_solve(factor, rim, part);
        if (failed < 0)
            add_lifted(forcing, factor, free_unknowns, part, forcing->free_count);
        else if (witness)
            null_vector(forcing, factor, KERNEL_OF_TRANSPOSE, failed, witness);
    }
    if (failed < 0)
        forcing_forward(forcing, free_unknowns, right_side, solution, NULL);
    free(rim);
    free(part);
    free(free_unknowns);
    return failed < 0;
}

bool equations_guess_lighter(const Equations *equations, bool both_ways, Digit *solution,
                             const Watch *watch)
{
    const Sparse *matrix = &equations->forcing.matrix;
    const int modulus = equations->forcing.modulus;
    const size_t width = (size_t)matrix->width;
    Digit *rest = allocate((size_t)matrix->height, 1);
    Digit *guess = allocate(width, 1), *completion = allocate(width, 1);
    for (int column = 0; column < matrix->width; column++)
        sparse_add_multiple(matrix, column, solution[column], modulus, rest);
    greedy_guess(matrix, modulus, rest, guess, watch);
    equations_solve(equations, rest, completion, NULL);
    digits_add(guess, completion, 1, width, modulus);

    const Span scale = {modulus, width, .both_ways = both_ways};
    const bool lighter = span_weigh(&scale, guess) < span_weigh(&scale, solution);
    if (lighter)
        memcpy(solution, guess, width);
    free(rest);
    free(guess);
    free(completion);
    return lighter;
}

SpanSize equations_kernel_size(const Equations *equations, KernelSide side)
{
    SpanSize size = {0};
    for (int i = 0; i < equations->factor_count; i++) {
        const Echelon *factor = &equations->factors[i];
        for (int index = 0; index < null_vector_count(factor, side); index++)
            for (int order = echelon_null_order(factor, index); order > 1; order /= factor->prime)
                size.exponent[factor->prime]++;
    }
    return size;
}

Span equations_kernel(const Equations *equations, KernelSide side, const Watch *watch)
{
    const Forcing *forcing = &equations->forcing;
    const int length = side == KERNEL_OF_MATRIX ? forcing->matrix.width : forcing->matrix.height;
    size_t room = 0;
    for (int i = 0; i < equations->factor_count; i++)
        for (int index = 0; index < null_vector_count(&equations->factors[i], side); index++)
            room += echelon_null_order(&equations->factors[i], index) > 1;
    room = MIN(room, (size_t)(MAX_KERNEL_BYTES / MAX(length, 1)));

    Span span = {forcing->modulus, (size_t)length, .orders = allocate(room, sizeof(int)),
                 .generators = allocate(room, (size_t)length)};
    for (int i = 0; i < equations->factor_count; i++) {
        const Echelon *factor = &equations->factors[i];
        for (int index = 0; index < null_vector_count(factor, side); index++) {
            const int order = echelon_null_order(factor, index);
            if (order == 1)
                continue;
            span.partial = (size_t)span.count == room || watch_expired(watch);
            if (span.partial)
                return span;
            null_vector(forcing, factor, side, index, span_generator(&span, span.count));
            span.orders[span.count++] = order;
        }
    }
    return span;
}
