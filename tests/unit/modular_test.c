#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "modular/branch.h"
#include "modular/equations.h"
#include "modular/least_sum.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static const Watch PATIENT = {NEVER};

/* The tests' own matrix and arithmetic, which share nothing with those under test. */
typedef struct {
    int height, width, modulus;
    Digit *digits; /* column by column */
} Plain;

static Digit *entry(const Plain *matrix, int row, int column)
{
    return &matrix->digits[column * matrix->height + row];
}

static void randomize(Digit *digits, int count, int modulus, Random *random)
{
    for (int i = 0; i < count; i++)
        digits[i] = (Digit)random_below(random, (size_t)modulus);
}

static Plain plain_new(int height, int width, int modulus)
{
    return (Plain){height, width, modulus, allocate((size_t)height, (size_t)width)};
}

/* Some columns are multiples or sums of others, so that there are kernels of every order. */
static Plain random_plain(int height, int width, int modulus, size_t percent, Random *random)
{
    const Plain matrix = plain_new(height, width, modulus);
    for (int column = 0; column < width; column++) {
        const bool derived = column > 0 && random_below(random, 5) == 0;
        const int other = (int)random_below(random, (size_t)column);
        const int times = random_below(random, 4) ? 1 : (int)random_below(random, (size_t)modulus);
        for (int row = 0; row < height; row++) {
            const int digit = derived
                                  ? *entry(&matrix, row, other) + *entry(&matrix, row, column - 1)
                                  : random_below(random, 100) < percent;
            *entry(&matrix, row, column) = (Digit)(digit * times % modulus);
        }
    }
    return matrix;
}

/* Each cell of a square reaches those of its row and column that are at most `range` away. */
static Plain cross_plain(int side, int range, int modulus)
{
    const Plain matrix = plain_new(side * side, side * side, modulus);
    for (int a = 0; a < matrix.width; a++)
        for (int b = 0; b < matrix.height; b++) {
            const int across = abs(a % side - b % side), down = abs(a / side - b / side);
            *entry(&matrix, b, a) = across * down == 0 && across + down <= range;
        }
    return matrix;
}

static Equations *equations_of(const Plain *matrix, const Watch *watch)
{
    Sparse sparse = sparse_new(matrix->height);
    int *rows = allocate((size_t)matrix->height * MAX_MODULUS, sizeof *rows);
    for (int column = 0; column < matrix->width; column++) {
        size_t count = 0;
        for (int row = 0; row < matrix->height; row++)
            for (int i = 0; i < *entry(matrix, row, column); i++)
                rows[count++] = row;
        sparse_add_column(&sparse, rows, count);
    }
    free(rows);
    return equations_new(sparse, matrix->modulus, watch);
}

enum { LONGEST = 640 };

typedef struct {
    Digit at[LONGEST];
} Vector;

static Vector product(const Plain *matrix, KernelSide side, const Digit *vector)
{
    int sums[LONGEST] = {0};
    for (int column = 0; column < matrix->width; column++)
        for (int row = 0; row < matrix->height; row++)
            if (side == KERNEL_OF_MATRIX)
                sums[row] += *entry(matrix, row, column) * vector[column];
            else
                sums[column] += *entry(matrix, row, column) * vector[row];
    Vector result = {0};
    for (int i = 0; i < MAX(matrix->height, matrix->width); i++)
        result.at[i] = (Digit)(sums[i] % matrix->modulus);
    return result;
}

static bool maps_to(const Plain *matrix, KernelSide side, const Digit *vector, const Vector *image)
{
    return memcmp(product(matrix, side, vector).at, image->at, LONGEST) == 0;
}

static int weight_of(const Digit *digits, size_t length)
{
    int weight = 0;
    for (size_t i = 0; i < length; i++)
        weight += digits[i];
    return weight;
}

typedef struct {
    int count, lightest;
} Solutions;

static Solutions try_every_vector(const Plain *matrix, KernelSide side, const Vector *image)
{
    const int length = side == KERNEL_OF_MATRIX ? matrix->width : matrix->height;
    Solutions found = {0, INT32_MAX};
    Vector vector = {0};
    while (!vector.at[length]) {
        if (maps_to(matrix, side, vector.at, image)) {
            found.count++;
            found.lightest = MIN(found.lightest, weight_of(vector.at, (size_t)length));
        }
        for (int i = 0; ++vector.at[i] == matrix->modulus; i++)
            vector.at[i] = 0;
    }
    return found;
}

static int size_as_number(SpanSize size)
{
    int number = 1;
    for (int prime = 2; prime < MAX_MODULUS; prime++)
        for (int i = 0; i < size.exponent[prime]; i++)
            number *= prime;
    return number;
}

/* Either verdict comes with its own proof. */
static bool solve_and_check(const Plain *matrix, const Equations *equations, const Vector *target,
                            Vector *solution)
{
    Vector witness;
    if (equations_solve(equations, target->at, solution->at, witness.at)) {
        assert_true(maps_to(matrix, KERNEL_OF_MATRIX, solution->at, target));
        return true;
    }
    int sum = 0;
    for (int row = 0; row < matrix->height; row++)
        sum += witness.at[row] * target->at[row];
    assert_int_not_equal(sum % matrix->modulus, 0);
    assert_true(maps_to(matrix, KERNEL_OF_TRANSPOSE, witness.at, &(Vector){0}));
    return false;
}

static Vector random_image(const Plain *matrix, Random *random)
{
    Vector vector;
    randomize(vector.at, matrix->width, matrix->modulus, random);
    return product(matrix, KERNEL_OF_MATRIX, vector.at);
}

static void check_whole_kernel(const Plain *matrix, const Equations *equations, KernelSide side)
{
    const int expected = try_every_vector(matrix, side, &(Vector){0}).count;
    assert_int_equal(size_as_number(equations_kernel_size(equations, side)), expected);

    Span kernel = equations_kernel(equations, side, &PATIENT);
    Vector vector = {0}, counter = {0};
    int count = 0;
    do { /* if only the first sum is zero, no two are the same */
        assert_true(maps_to(matrix, side, vector.at, &(Vector){0}));
        assert_int_equal(weight_of(vector.at, kernel.length) == 0, count++ == 0);
    } while (span_next(&kernel, counter.at, vector.at));
    assert_int_equal(count, expected);
    assert_int_equal(weight_of(vector.at, kernel.length), 0);
    span_free(&kernel);
}

TEST(small_systems_agree_with_trying_everything)
{
    static const size_t longest[] = {[2] = 10, 7, 5, 4, 4, 3, 4, 3, 3};
    Random random = {1};
    for (int round = 0; round < 450; round++) {
        const int modulus = 2 + round % 9;
        const int height = (int)random_below(&random, longest[modulus] + 1);
        const int width = (int)random_below(&random, longest[modulus] + 1);
        const Plain matrix = random_plain(height, width, modulus, 60, &random);
        Equations *equations = equations_of(&matrix, &PATIENT);
        check_whole_kernel(&matrix, equations, KERNEL_OF_MATRIX);
        check_whole_kernel(&matrix, equations, KERNEL_OF_TRANSPOSE);

        Vector target = random_image(&matrix, &random), solution;
        if (round % 2)
            randomize(target.at, height, modulus, &random);
        const Solutions expected = try_every_vector(&matrix, KERNEL_OF_MATRIX, &target);
        assert_int_equal(solve_and_check(&matrix, equations, &target, &solution),
                         expected.count > 0);
        Span kernel = equations_kernel(equations, KERNEL_OF_MATRIX, &PATIENT);
        if (expected.count > 0) {
            assert_true(span_lighten(&kernel, solution.at, &PATIENT));
            assert_true(maps_to(&matrix, KERNEL_OF_MATRIX, solution.at, &target));
            assert_int_equal(weight_of(solution.at, kernel.length), expected.lightest);
        }
        span_free(&kernel);
        equations_free(equations);
        free(matrix.digits);
    }
}

TEST(large_systems_prove_their_verdicts)
{
    Random random = {2};
    int refuted = 0;
    for (int round = 0; round < 18; round++) {
        const int modulus = 2 + round % 9, height = 240 + (int)random_below(&random, 400);
        const int width = 240 + (int)random_below(&random, 400);
        const Plain matrix = random_plain(height, width, modulus, round < 9 ? 1 : 40, &random);
        Equations *equations = equations_of(&matrix, &PATIENT);
        Vector target = random_image(&matrix, &random), solution;
        assert_true(solve_and_check(&matrix, equations, &target, &solution));
        target.at[0] = (Digit)((target.at[0] + modulus / 2) % modulus);
        refuted += !solve_and_check(&matrix, equations, &target, &solution);

        for (KernelSide side = KERNEL_OF_MATRIX; side <= KERNEL_OF_TRANSPOSE; side++) {
            Span kernel = equations_kernel(equations, side, &PATIENT);
            for (int i = 0; i < kernel.count; i += 40)
                assert_true(maps_to(&matrix, side, span_generator(&kernel, i), &(Vector){0}));
            span_free(&kernel);
        }
        equations_free(equations);
        free(matrix.digits);
    }
    assert_in_range(refuted, 3, 17);
}

/* Generator i alone is not zero at place i, and keeps to the places of its part. */
static Span random_span(int count, int length, int modulus, int parts, Random *random)
{
    Span span = {modulus, (size_t)length, count, allocate((size_t)count, sizeof(int)),
                 allocate((size_t)count, (size_t)length)};
    for (int i = 0; i < count; i++) {
        Digit *generator = span_generator(&span, i);
        do
            span.orders[i] = 2 + (int)random_below(random, (size_t)modulus - 1);
        while (modulus % span.orders[i]);
        randomize(generator, length, span.orders[i], random);
        for (int place = 0; place < length; place++) {
            const int digit = place < count ? place == i : generator[place];
            generator[place] = (Digit)((place - i) % parts ? 0 : digit * modulus / span.orders[i]);
        }
    }
    return span;
}

TEST(the_lightest_sum_is_the_one_that_walking_finds)
{
    static const int most[] = {[2] = 13, 8, 8, 6, 7, 5, 6, 5, 6};
    Random random = {3};
    for (int round = 0; round < 90; round++) {
        const int modulus = 2 + round % 9, length = 13 + (int)random_below(&random, 100);
        Span span = random_span(most[modulus], length, modulus, 1 + round % 4, &random);
        Vector vector, counter = {0};
        randomize(vector.at, length, modulus, &random);
        Vector found = vector;
        assert_true(span_lighten(&span, found.at, &PATIENT));
        const int weight = weight_of(found.at, span.length);
        bool met = false;
        do {
            assert_true(weight_of(vector.at, span.length) >= weight);
            met |= memcmp(vector.at, found.at, span.length) == 0;
        } while (span_next(&span, counter.at, vector.at));
        assert_true(met);
        span_free(&span);
    }
}

typedef struct {
    const Vector *vector;
    size_t length;
    int weight, enough;
} Follower;

static void note_improvement(void *context)
{
    Follower *follower = context;
    const int weight = weight_of(follower->vector->at, follower->length);
    assert_true(weight < follower->weight);
    follower->weight = weight;
}

static bool is_light_enough(void *context)
{
    const Follower *follower = context;
    return follower->weight <= follower->enough;
}

TEST(beyond_proof_a_planted_vector_is_found_and_nothing_is_claimed)
{
    Random random = {4};
    for (int modulus = 2; modulus <= 6; modulus++) {
        Span span = random_span(60, 300, modulus, 1, &random);
        Vector planted = {0};
        for (int i = 0; i < 6; i++)
            planted.at[i * 50] = 1;
        Vector vector = planted;
        for (int i = 0; i < span.count; i++)
            digits_add(vector.at, span_generator(&span, i), 1, span.length, modulus);
        Follower follower = {&vector, span.length, INT32_MAX, 6};
        const Watch watch = {NEVER, true, &follower, is_light_enough, note_improvement};
        assert_false(span_lighten(&span, vector.at, &watch));
        assert_memory_equal(vector.at, planted.at, span.length);
        span_free(&span);
    }
}

/* At least 2^36 solutions: only pruning can prove this. */
TEST(a_few_presses_are_proven_among_very_many_solutions)
{
    const Plain matrix = cross_plain(19, 19, 4);
    const Vector presses = {{[3] = 1, [100] = 2, [250] = 1}};
    const Vector target = product(&matrix, KERNEL_OF_MATRIX, presses.at);
    Equations *equations = equations_of(&matrix, &PATIENT);
    Span kernel = equations_kernel(equations, KERNEL_OF_MATRIX, &PATIENT);
    Vector solution = {0};
    assert_true(equations_kernel_size(equations, KERNEL_OF_MATRIX).exponent[2] >= 36);
    assert_true(equations_solve(equations, target.at, solution.at, NULL));
    assert_true(span_lighten(&kernel, solution.at, &PATIENT));
    assert_memory_equal(solution.at, presses.at, LONGEST);
    span_free(&kernel);
    equations_free(equations);
    free(matrix.digits);
}

/* The search finds the first of the lightest in its own order, whichever one it is handed. */
TEST(a_proven_result_does_not_depend_on_earlier_guesses)
{
    Digit generator[] = {1, 2, 0};
    const Span span = {3, 3, 1, (int[]){3}, generator};
    Digit vector[] = {2, 2, 1}; /* weighs 5, and both other sums 2 */
    size_t count;
    Part *part = parts_split(&span, vector, &count);
    part_adopt(part, (Vector){{1, 0}}.at, &PATIENT);
    assert_true(branch_search(part, EFFORT_FULL, &PATIENT));
    assert_memory_equal(vector, ((Digit[]){0, 1, 1}), sizeof vector);
    parts_free(part, count);
}

TEST(work_out_of_time_claims_nothing)
{
    const Watch late = {.deadline = 0};
    const Plain matrix = cross_plain(5, 1, 3);
    assert_null(equations_of(&matrix, &late));

    Equations *equations = equations_of(&matrix, &PATIENT);
    Span kernel = equations_kernel(equations, KERNEL_OF_MATRIX, &late);
    assert_true(kernel.partial);
    assert_false(span_lighten(&kernel, (Vector){{1}}.at, &PATIENT));
    span_free(&kernel);
    equations_free(equations);
    free(matrix.digits);

    Random random = {5};
    Span span = random_span(40, 300, 3, 1, &random);
    Vector vector;
    randomize(vector.at, 300, 3, &random);
    assert_false(span_lighten(&span, vector.at, &late));
    span_free(&span);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_systems_agree_with_trying_everything),
        cmocka_unit_test(large_systems_prove_their_verdicts),
        cmocka_unit_test(the_lightest_sum_is_the_one_that_walking_finds),
        cmocka_unit_test(beyond_proof_a_planted_vector_is_found_and_nothing_is_claimed),
        cmocka_unit_test(a_few_presses_are_proven_among_very_many_solutions),
        cmocka_unit_test(a_proven_result_does_not_depend_on_earlier_guesses),
        cmocka_unit_test(work_out_of_time_claims_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
