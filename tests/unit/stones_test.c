#include "formats/read_stones.h"
#include "stones/player.h"
#include "stones/sieve.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

TEST(the_search_agrees_with_the_sieve)
{
    Word *winners = sieve_winners(7, NULL, NULL); /* which holds the smaller sides too */
    Memo memo = memo_new(7);
    Search search = {.memo = &memo};
    Random random = {1};
    for (Stones position = 0; position <= full_triangle(5); position++)
        assert_int_equal(search_wins(&search, position), bit_get(winners, position));

    for (int round = 0; round < 20000; round++) {
        const Stones full = full_triangle(6 + round % 2);
        Stones position = (random_next(&random) | (round % 3 ? 0 : random_next(&random))) & full;
        while (round % 4 < 2 && position > 1 && bit_get(winners, position))
            position--; /* losers are rare */
        assert_int_equal(search_wins(&search, position), bit_get(winners, position));
    }
    assert_int_equal(sieve_count_losers(winners, 7), 11367449);
    memo_free(&memo);
    free(winners);
}

TEST(a_shape_keeps_its_key_in_the_rows_of_larger_triangles)
{
    Random random = {2};
    int same = 0;
    for (int round = 0; round < 1000; round++) {
        const Stones position = random_next(&random) & full_triangle(6);
        Stones mirrored = 0;
        for (int row = 0; row < 6; row++)
            for (int column = 0; column <= row; column++)
                if (position & stone_at(row, column))
                    mirrored |= stone_at(MAX_STONES_SIDE - 1 - column, MAX_STONES_SIDE - 1 - row);
        const Bipartite graphs[] = {bipartite_of(position), bipartite_of(mirrored)};
        same += bipartite_key(&graphs[0]) == bipartite_key(&graphs[1]);
    }
    assert_in_range(same, 900, 1000);
}

/* Returns whether the first player won. */
static bool play_out(Search *search, Stones position, Strength first, Strength second,
                     Random *random)
{
    bool first_to_move = true;
    for (; position; first_to_move = !first_to_move) {
        const Stones move = player_move(search, position, first_to_move ? first : second, random);
        assert_true(is_legal_move(position, move));
        position ^= move;
    }
    return first_to_move;
}

TEST(the_perfect_player_always_wins_and_the_others_are_in_order)
{
    Memo memo = memo_new(7);
    Search search = {.memo = &memo};
    Random random = {3};
    int medium_wins = 0;
    for (int game = 0; game < 300; game++) {
        assert_true(
            play_out(&search, full_triangle(game % 2 ? 7 : 2 + game / 2 % 5), STRENGTH_PERFECT,
                     game % 10 == 1 ? STRENGTH_PERFECT : (Strength)(game / 2 % 2), &random));
        medium_wins +=
            !play_out(&search, full_triangle(7), STRENGTH_EASY, STRENGTH_MEDIUM, &random);
    }
    assert_in_range(medium_wins, 250, 300);
    memo_free(&memo);
}

TEST(a_lost_position_is_defended_with_the_fewest_winning_replies)
{
    Memo memo = memo_new(5);
    Search search = {.memo = &memo};
    Random random = {4};
    for (Stones position = 3; position <= full_triangle(5); position += 7) {
        Stones moves[MAX_MOVES], replies[MAX_MOVES];
        if (word_count(position) < 2 || search_wins(&search, position))
            continue;
        const size_t left = search_winning_moves(
            &search, position ^ player_move(&search, position, STRENGTH_PERFECT, &random), replies,
            MAX_MOVES);
        for (size_t i = list_moves(position, moves); i-- > 0;)
            assert_true(left <=
                        search_winning_moves(&search, position ^ moves[i], replies, MAX_MOVES));
    }
    memo_free(&memo);
}

TEST(arrangements_are_recognised_and_counted)
{
    uint64_t counts[MAX_STONES_SIDE + 1];
    count_arrangements(5, counts);
    for (Stones position = 1; position <= full_triangle(5); position++)
        counts[arrangement_size(position)]--;
    for (int k = 1; k <= 5; k++)
        assert_int_equal(counts[k], 0);
    assert_int_equal(move_to_odd_arrangement(stones_parse("A1+B2+C3+D3+D4", 7)) != 0, true);
    assert_int_equal(move_to_odd_arrangement(stones_parse("B1+B2+C1+C2", 7)), 0);
    assert_false(is_legal_move(full_triangle(3), stones_parse("A1+B2", 3)));
}

TEST(positions_are_read_tolerantly_or_refused_with_a_place)
{
    static const char *const cases[][2] = {
        {"O\nX O\nO . O\n", "3 A1+B2+C1+C3"},
        {"o\r\n.o\r\no.o", "3 A1+B2+C1+C3"},
        {"Puzzle 3\n\n1,,\n0,1,\n1,0,1\n", "3 A1+B2+C1+C3"},
        {"[[1],[0,1],[1,0,1]]", "3 A1+B2+C1+C3"},
        {"O..\n.O.\nO.O", "3 A1+B2+C1+C3"},
        {"O/.O/O.O", "3 A1+B2+C1+C3"},
        {"OXOOXO", "3 A1+B2+C1+C3"},
        {"a1, B2 c1+C3", "7 A1+B2+C1+C3"},
        {"side: 3\nA1", "3 A1"},
        {"A1 B3", "line 1, column 4: B3 is outside the triangle of side 8"},
        {"G7 H1", "8 G7+H1"},
        {"side: 7\nH1", "H1 is outside the triangle of side 7"},
        {"I1", "outside the triangle"},
        {"OO\nOO", "3 B1+B2+C1+C2"},
        {"3x2\nO.O\n.O.", "4 C1+C3+D2"},
        {"O./.O/OO", "3 A1+B2+C1+C2"},
        {"2x3\nO.O\n.O.", "line 1, column 1: this is not the size"},
        {"side: 2\nOO\nOO", "needs a triangle of side 3"},
        {"OOOOO/OOOOO/OOOOO/OOOOO/OOOOO", "side 9, past the limit of 8"},
        {"OOO\nOO\nOOO", "line 1, column 1: A2 is outside the triangle"},
        {"O\nOO\nOO", "line 3, column 1: row C has 2 cells, but needs 3"},
        {"O\nO?", "line 2, column 2"},
        {"#\n#.", "write O for a stone"},
        {"12\nA1", "past the limit"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Source source = source_from_memory(cases[i][0], strlen(cases[i][0]));
        Error result;
        Stones position = 0;
        int side = 0;
        if (read_position(&source, &side, &position, &(Rectangle){0}, NULL, &result))
            stones_name(position, result.text + snprintf(result.text, 4, "%d ", side));
        assert_contains(result.text, cases[i][1]);
        source_free(&source);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_agrees_with_the_sieve),
        cmocka_unit_test(a_shape_keeps_its_key_in_the_rows_of_larger_triangles),
        cmocka_unit_test(the_perfect_player_always_wins_and_the_others_are_in_order),
        cmocka_unit_test(a_lost_position_is_defended_with_the_fewest_winning_replies),
        cmocka_unit_test(arrangements_are_recognised_and_counted),
        cmocka_unit_test(positions_are_read_tolerantly_or_refused_with_a_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
