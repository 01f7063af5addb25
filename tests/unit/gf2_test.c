#include "base/clock.h"
#include "base/memory.h"
#include "gf2/kernels.h"
#include "gf2/shortest/exhaustive.h"
#include "gf2/shortest/lightest.h"
#include "gf2/system.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static const Clues no_clues = {0};

static Grid random_grid(int width, int height, Random *random)
{
    Grid grid = grid_new(width, height);
    grid_randomize(&grid, random);
    return grid;
}

/* Row i alone has a one at place i, so the rows are independent. */
static Grid random_basis(int width, int height, Random *random)
{
    Grid basis = random_grid(width, height, random);
    for (int i = 0; i < height; i++) {
        bits_keep(grid_row(&basis, i), basis.stride, (size_t)height, (size_t)width);
        grid_flip(&basis, i, i);
    }
    return basis;
}

static size_t lightest_by_walking(const Grid *basis, const Grid *vector)
{
    Grid sum = grid_clone(vector);
    size_t lightest = grid_count(&sum);
    for (Word step = 1; step < (Word)1 << basis->height; step++) {
        bits_add(sum.words, grid_row(basis, word_lowest(step)), basis->stride);
        lightest = MIN(lightest, grid_count(&sum));
    }
    grid_free(&sum);
    return lightest;
}

TEST(transposing_swaps_x_and_y)
{
    Grid grid = random_grid(131, 70, &(Random){1}), turned = grid_new(70, 131);
    grid_transpose(&turned, &grid);
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            assert_int_equal(grid_get(&grid, x, y), grid_get(&turned, y, x));
    assert_int_equal(grid_count(&grid), grid_count(&turned));
    grid_free(&grid);
    grid_free(&turned);
}

TEST(shifts_move_every_bit)
{
    Grid row = random_grid(192, 1, &(Random){2});
    for (int shift = -200; shift <= 200; shift++) {
        Word moved[3] = {0};
        bits_add_shifted(moved, row.words, 3, shift);
        for (int i = 0; i < 192; i++)
            assert_int_equal(bit_get(moved, (size_t)i),
                             i - shift >= 0 && i - shift < 192 && grid_get(&row, i - shift, 0));
    }
    grid_free(&row);
}

static Grid multiply(const Grid *matrix, const Grid *vector)
{
    Grid product = grid_new(matrix->height, 1);
    for (int row = 0; row < matrix->height; row++)
        bit_add(product.words, (size_t)row,
                bits_dot(grid_row(matrix, row), vector->words, matrix->stride));
    return product;
}

TEST(elimination_solves_singular_systems)
{
    static const int sizes[] = {2, 7, 63, 64, 65, 130, 700, 1300};
    Random random = {3};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        /* Equal rows make it singular, and an empty stretch of columns leaves panels short. */
        const int size = sizes[i];
        Grid matrix = random_grid(size, size, &random), solution = random_grid(size, 1, &random);
        for (int row = 0; row < size; row++)
            bits_keep(grid_row(&matrix, row), matrix.stride, (size_t)size / 10, (size_t)size);
        memcpy(grid_row(&matrix, size - 1), grid_row(&matrix, 0), matrix.stride * sizeof(Word));
        Grid side = multiply(&matrix, &solution);
        System system = system_new(grid_clone(&matrix));
        assert_in_range(system_nullity(&system), MAX(size / 10, 1), size / 10 + 4);

        assert_true(system_solve(&system, side.words, solution.words));
        Grid product = multiply(&matrix, &solution);
        assert_true(grid_equal(&product, &side));
        grid_free(&product);

        grid_flip(&side, 0, 0);
        assert_false(system_solve(&system, side.words, solution.words));

        grid_clear(&side);
        grid_invert(&side);
        system_null_vector(&system, side.words, solution.words);
        product = multiply(&matrix, &solution);
        assert_true(grid_is_empty(&product) && !grid_is_empty(&solution));

        system_free(&system);
        Grid *grids[] = {&matrix, &solution, &side, &product};
        for (size_t j = 0; j < COUNT_OF(grids); j++)
            grid_free(grids[j]);
    }
}

TEST(fast_and_portable_row_kernels_agree)
{
    const Kernels *kernels[2] = {kernels_portable(), kernels_fastest()};
    if (kernels[0] == kernels[1])
        skip();
    Grid data = random_grid(40 * WORD_BITS, 64, &(Random){4}), results[2];
    Tables *tables = allocate_aligned(sizeof *tables);
    for (int k = 0; k < 2; k++) {
        Grid *rows = &results[k];
        *rows = grid_clone(&data);
        memset(tables, 0, sizeof *tables);
        for (int bit = 0; bit < WORD_BITS; bit++)
            kernels[k]->extend_table(tables->sums[bit / 8], (size_t)1 << bit % 8,
                                     grid_row(&data, bit));
        for (size_t words = 1; words <= STRIPE_WORDS; words++)
            kernels[k]->add_choices(rows->words + words, rows->stride, words,
                                    grid_row(&data, (int)words), 30, tables);
        kernels[k]->combine(
            grid_row(rows, 40) + LANE_WORDS,
            (const Word *[]){grid_row(rows, 40), grid_row(rows, 41), grid_row(rows, 42)}, 3, 9);
        rows->words[0] = kernels[k]->distance(grid_row(&data, 1), grid_row(&data, 2), 37);
    }
    assert_true(grid_equal(&results[0], &results[1]));
    assert_false(grid_equal(&results[0], &data));
    free(tables);
    grid_free(&data);
    grid_free(&results[0]);
    grid_free(&results[1]);
}

/* Hashes what it takes, in order, and raises its floor as it goes. */
typedef struct {
    WalshSink sink;
    Word hash;
} Digest;

static void digest_score(WalshSink *sink, size_t place, int32_t score)
{
    Digest *digest = (Digest *)sink;
    digest->hash = scramble(digest->hash ^ place) + (Word)score;
    sink->floor = MAX(sink->floor, score - abs(score) / 4);
}

TEST(fast_and_portable_transforms_agree)
{
    if (kernels_portable() == kernels_fastest())
        skip();
    Random random = {5};
    void *scratch = allocate_aligned(WALSH_LANES * sizeof(int32_t) << 12);
    for (int row_bits = 3; row_bits <= 12; row_bits++) {
        for (size_t weight = 3; weight <= 3000; weight *= 10) { /* up to past 16 bits */
            WalshTerm terms[200];
            WalshSum sum = {terms, COUNT_OF(terms), row_bits, 0};
            for (size_t i = 0; i < sum.count; i++) {
                terms[i] =
                    (WalshTerm){random_next(&random),
                                (uint32_t)random_below(&random, (size_t)WALSH_LANES << row_bits),
                                (int32_t)random_below(&random, 2 * weight) - (int32_t)weight};
                sum.bound += abs(terms[i].weight);
            }
            const Word block = random_next(&random);
            Digest fast = {{INT32_MIN, digest_score}}, portable = fast;
            kernels_fastest()->walsh_block(&sum, block, scratch, &fast.sink);
            kernels_portable()->walsh_block(&sum, block, scratch, &portable.sink);
            assert_int_equal(fast.hash, portable.hash);
            assert_int_not_equal(fast.hash, 0);
        }
    }
    free(scratch);
}

TEST(the_lightest_vector_is_the_one_that_walking_finds)
{
    Random random = {6};
    for (int round = 0; round < 60; round++) {
        const int dimension = round % 18, width = 40 + (int)random_below(&random, 300);
        Grid basis = random_basis(width, dimension, &random),
             vector = random_grid(width, 1, &random);
        for (int i = 0; i < dimension && round % 2; i++) /* two independent parts */
            for (int x = dimension; x < width; x++)
                if (grid_get(&basis, x, i) && x % 2 == (i < 3))
                    grid_flip(&basis, x, i);
        const size_t expected = lightest_by_walking(&basis, &vector);
        assert_true(coset_lighten(&basis, vector.words, &no_clues, &(Watch){.deadline = NEVER}));
        assert_int_equal(grid_count(&vector), expected);
        grid_free(&basis);
        grid_free(&vector);
    }
}

/* The contract of exhaustive_search, a sum at a time. Returns whether there was a tie to settle. */
static bool take_first_lightest(const Coset *coset)
{
    size_t lightest = SIZE_MAX;
    Word first = 0;
    bool tied = false;
    for (Word i = 0; i < (Word)1 << coset->dimension; i++) {
        const Word choice = coset->dimension <= 9 ? i ^ i >> 1 : i;
        coset_add_rows(coset, choice);
        const size_t weight = bits_count(coset->vector, coset->words);
        coset_add_rows(coset, choice);
        tied = weight == lightest || (tied && weight > lightest);
        if (weight < lightest) {
            lightest = weight;
            first = choice;
        }
    }
    coset_add_rows(coset, first);
    return tied;
}

TEST(the_exhaustive_search_settles_ties_as_promised)
{
    Random random = {10};
    int ties = 0;
    for (int round = 0; round < 160; round++) {
        const int dimension = 1 + round % 16, width = dimension + 12;
        Grid basis = random_basis(width, dimension, &random),
             vector = random_grid(width, 1, &random), expected = grid_clone(&vector);
        const Word *rows[16];
        for (int i = 0; i < dimension; i++)
            rows[i] = grid_row(&basis, i);
        ties += take_first_lightest(&(Coset){rows, dimension, expected.words, basis.stride});
        assert_true(exhaustive_search(&(Coset){rows, dimension, vector.words, basis.stride},
                                      &(Watch){.deadline = NEVER}));
        assert_true(grid_equal(&vector, &expected));
        grid_free(&basis);
        grid_free(&vector);
        grid_free(&expected);
    }
    assert_true(ties > 40);
}

/* Row i is places 2i and 2i + 1. Only the last row changes the weight, so half of all sums tie. */
TEST(threads_settle_ties_as_one_would)
{
    enum { DIMENSION = 26 };
    const Word first = 0x5555555555555555U & low_bits(2 * (DIMENSION - 1));
    Word words[DIMENSION];
    const Word *rows[DIMENSION];
    for (int i = 0; i < DIMENSION; i++) {
        words[i] = (Word)3 << 2 * i;
        rows[i] = &words[i];
    }
    Word vector = first | words[DIMENSION - 1];
    assert_true(
        exhaustive_search(&(Coset){rows, DIMENSION, &vector, 1}, &(Watch){.deadline = NEVER}));
    assert_int_equal(vector, first);
}

/* A vector of weight 10, hidden by adding rows to it. */
static Grid hide_light_vector(const Grid *basis, Random *random)
{
    Grid vector = grid_new(basis->width, 1);
    for (int i = 0; i < 10; i++)
        grid_flip(&vector, 7 + 19 * i, 0);
    for (int i = 0; i < basis->height; i++)
        if (random_next(random) & 1)
            bits_add(vector.words, grid_row(basis, i), basis->stride);
    return vector;
}

TEST(threads_find_a_planted_vector)
{
    Random random = {7};
    Grid basis = random_basis(300, 25, &random), vector = hide_light_vector(&basis, &random);
    assert_true(exhaustive_lighten(&basis, vector.words, &(Watch){.deadline = NEVER}));
    assert_int_equal(grid_count(&vector), 10);
    grid_free(&basis);
    grid_free(&vector);
}

static bool is_light(void *vector)
{
    return grid_count(vector) <= 108;
}

TEST(beyond_proof_the_decoder_improves_it_and_claims_nothing)
{
    Random random = {8};
    Grid basis = random_basis(400, 100, &random), vector = random_grid(400, 1, &random);
    assert_false(coset_lighten(&basis, vector.words, &no_clues,
                               &(Watch){clock_now() + 60, true, &vector, is_light}));
    assert_true(is_light(&vector));
    grid_free(&basis);
    grid_free(&vector);
}

TEST(a_search_out_of_time_proves_nothing)
{
    Random random = {9};
    Grid basis = random_basis(300, 40, &random), vector = random_grid(300, 1, &random);
    const size_t before = grid_count(&vector);
    assert_false(coset_lighten(&basis, vector.words, &no_clues, &(Watch){.deadline = 0}));
    assert_true(grid_count(&vector) <= before);
    grid_free(&basis);
    grid_free(&vector);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(transposing_swaps_x_and_y),
        cmocka_unit_test(shifts_move_every_bit),
        cmocka_unit_test(elimination_solves_singular_systems),
        cmocka_unit_test(fast_and_portable_row_kernels_agree),
        cmocka_unit_test(fast_and_portable_transforms_agree),
        cmocka_unit_test(the_lightest_vector_is_the_one_that_walking_finds),
        cmocka_unit_test(the_exhaustive_search_settles_ties_as_promised),
        cmocka_unit_test(threads_settle_ties_as_one_would),
        cmocka_unit_test(threads_find_a_planted_vector),
        cmocka_unit_test(beyond_proof_the_decoder_improves_it_and_claims_nothing),
        cmocka_unit_test(a_search_out_of_time_proves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
