/* The polynomials of the plain Wazir, against elimination. */
#include "engine/border.h"
#include "engine/wazir.h"
#include "support/oracle.h"
#include "support/testing.h"

#include <string.h>

enum { MOST_WORDS = 8 };

/* The same presses, to the bit: seeded boards depend on which solution and which patterns. */
static void compare_borders(int width, int height, Random *random)
{
    Reach reach = reach_new(&(Rules){WAZIR, width, height});
    Sweep sweep = sweep_new(&reach);
    Border *ours = border_by_polynomials(width, height), *matrix = border_by_matrix(&sweep);
    Grid top = grid_new(width, 1), presses = grid_new(width, height);
    Word rim[MOST_WORDS], found[MOST_WORDS], wanted[MOST_WORDS];
    const size_t size = top.stride * sizeof(Word);
    assert_int_equal(ours->nullity, matrix->nullity);
    assert_int_equal(wazir_nullity(width, height), matrix->nullity);

    for (int i = 0; i < matrix->nullity; i++) {
        Word choice[MOST_WORDS] = {0};
        bit_add(choice, (size_t)i, true);
        ours->find_quiet(ours, choice, found);
        matrix->find_quiet(matrix, choice, wanted);
        assert_memory_equal(found, wanted, size);
    }
    for (int round = 0; round < 4; round++) {
        const bool made_solvable = round % 2 == 0;
        grid_randomize(&top, random);
        memcpy(rim, top.words, size);
        if (made_solvable) {
            sweep_chase(&sweep, top.words, NULL, &presses);
            sweep_read_rim(&sweep, NULL, &presses, rim);
        }
        const bool solvable = matrix->solve(matrix, rim, wanted);
        assert_true(solvable || !made_solvable);
        assert_int_equal(ours->solve(ours, rim, found), solvable);
        if (solvable)
            assert_memory_equal(found, wanted, size);
    }
    grid_free(&top);
    grid_free(&presses);
    ours->free(ours);
    matrix->free(matrix);
    sweep_free(&sweep);
    reach_free(&reach);
}

TEST(polynomials_agree_with_elimination_on_every_rectangle_to_64x64)
{
    Random random = {1};
    for (int width = 1; width <= 64; width++)
        for (int height = 2; height <= 64; height++)
            compare_borders(width, height, &random);
    /* A single row has nothing to chase. */
    for (int width = 1; width <= 64; width++)
        assert_int_equal(wazir_nullity(width, 1), oracle_nullity(&(Rules){WAZIR, width, 1}));
}

TEST(polynomials_agree_with_elimination_on_rows_of_several_words)
{
    static const int sizes[][2] = {{65, 65},   {127, 191}, {128, 128}, {129, 129},
                                   {191, 127}, {255, 383}, {383, 383}, {5, 4999}};
    Random random = {2};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        compare_borders(sizes[i][0], sizes[i][1], &random);
    for (int round = 0; round < 40; round++)
        compare_borders(1 + (int)random_below(&random, (size_t)MOST_WORDS * WORD_BITS),
                        2 + (int)random_below(&random, 600), &random);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(polynomials_agree_with_elimination_on_every_rectangle_to_64x64),
        cmocka_unit_test(polynomials_agree_with_elimination_on_rows_of_several_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
