#include "study/chase_table.h"
#include "support/oracle.h"
#include "support/testing.h"

/* Presses `top` and chases, cell by cell. */
static Word bottom_after(const Grid *start, Word top)
{
    const Rules rules = {WAZIR, start->width, start->height};
    Grid lights = grid_clone(start);
    for (int y = 0; y < rules.height; y++)
        for (int x = 0; x < rules.width; x++)
            if (y == 0 ? top >> x & 1 : grid_get(&lights, x, y - 1))
                oracle_press(&rules, (Cell){x, y}, &lights);
    const Word bottom = *grid_row(&lights, rules.height - 1);
    grid_free(&lights);
    return bottom;
}

TEST(each_bottom_row_gets_its_fewest_presses_or_none)
{
    enum { MAX_WIDTH = 9 };
    for (int width = 1; width <= MAX_WIDTH; width++) {
        for (int height = 1; height <= 11; height++) {
            const ChaseTable table = chase_table(width, height);
            Grid dark = grid_new(width, height);
            int fewest[1 << MAX_WIDTH] = {0}; /* one more; 0 for none */
            for (Word top = 0; top < (Word)1 << width; top++) {
                int *known = &fewest[bottom_after(&dark, top)];
                if (*known == 0 || word_count(top) + 1 < *known)
                    *known = word_count(top) + 1;
            }
            for (Word bottom = 0, top; bottom < (Word)1 << width; bottom++) {
                const bool found = chase_look_up(&table, bottom, &top);
                assert_int_equal(found ? word_count(top) + 1 : 0, fewest[bottom]);
                assert_true(!found || bottom_after(&dark, top) == bottom);
            }
            grid_free(&dark);
        }
    }
}

TEST(following_the_table_clears_large_boards)
{
    static const int sizes[][2] = {{64, 64}, {61, 61}, {62, 64}, {47, 31}, {39, 39}, {64, 1}};
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const Rules rules = {WAZIR, sizes[i][0], sizes[i][1]};
        const ChaseTable table = chase_table(rules.width, rules.height);
        Grid presses = grid_new(rules.width, rules.height), lights = grid_clone(&presses);
        grid_randomize(&presses, &random);
        oracle_press_all(&rules, &presses, &lights);
        Word top;
        assert_true(chase_look_up(&table, bottom_after(&lights, 0), &top));
        assert_int_equal(bottom_after(&lights, top), 0);
        grid_free(&presses);
        grid_free(&lights);
    }
}

TEST(the_classic_table_has_seven_rows)
{
    const ChaseTable table = chase_table(5, 5);
    Word bottoms = 0;
    assert_int_equal(table.rank, 3);
    for (Word choice = 1; choice < 8; choice++)
        bottoms |= (Word)1 << chase_entry(&table, choice).bottom;
    assert_int_equal(bottoms, 1 << 7 | 1 << 10 | 1 << 13 | 1 << 17 | 1 << 22 | 1 << 27 | 1 << 28);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bottom_row_gets_its_fewest_presses_or_none),
        cmocka_unit_test(following_the_table_clears_large_boards),
        cmocka_unit_test(the_classic_table_has_seven_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
