/* The packs beyond those of the pieces, whose levels engine_test.c checks, and random tangles. */
#include "base/string.h"
#include "deal/games.h"
#include "deal/levels.h"
#include "deal/tangle.h"
#include "support/play.h"

#include <limits.h>

enum { NEW_PACKS = PACK_COUNT - NAMED_PIECES, MOST_LAMPS = 72 };

static const int PARS[NEW_PACKS][LEVEL_COUNT] = {
    {1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 11, 12, 13, 14, 15},
    {1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20},
    {1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18},
    {1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20},
    {1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20},
};

/* ---- The par by schoolbook elimination, and then by trying every solution ---- */

/* A row for each lamp and a column for each button. The last column is what the lamp lacks. */
typedef struct {
    int size, states, rank;
    int rows[MOST_LAMPS][MOST_LAMPS + 1];
    bool is_free[MOST_LAMPS];
} Tableau;

static void set_up(Tableau *tableau, const Puzzle *puzzle)
{
    const Rules *rules = &puzzle->rules;
    Cell lamps[MOST_LAMPS];
    int size = 0;
    for (size_t i = 0; i < rules_cells(rules); i++) {
        assert_true(size < MOST_LAMPS);
        if (rules_is_lamp(rules, cell_at(rules, i)))
            lamps[size++] = cell_at(rules, i);
    }
    *tableau = (Tableau){size, rules_states(rules)};
    Reach reach = reach_new(rules);
    for (int button = 0; button < size; button++) {
        Board reached = rules_board(rules);
        reach_press(&reach, lamps[button], 1, &reached);
        for (int lamp = 0; lamp < size; lamp++)
            tableau->rows[lamp][button] = board_get(&reached, lamps[lamp]);
        board_free(&reached);
    }
    for (int lamp = 0; lamp < size; lamp++)
        tableau->rows[lamp][size] =
            (tableau->states - board_get(&puzzle->lights, lamps[lamp])) % tableau->states;
    reach_free(&reach);
}

static void add_row(Tableau *tableau, int to, int from)
{
    for (int i = 0; i <= tableau->size; i++)
        tableau->rows[to][i] = (tableau->rows[to][i] + tableau->rows[from][i]) % tableau->states;
}

/* For two or three states, where doubling a pivot is all the scaling that it can need. */
static void eliminate(Tableau *tableau)
{
    for (int column = 0; column < tableau->size; column++) {
        const int pivot = tableau->rank;
        for (int row = pivot + 1; row < tableau->size && !tableau->rows[pivot][column]; row++)
            if (tableau->rows[row][column])
                add_row(tableau, pivot, row);
        tableau->is_free[column] = tableau->rows[pivot][column] == 0;
        if (tableau->is_free[column])
            continue;
        if (tableau->rows[pivot][column] == 2)
            add_row(tableau, pivot, pivot);
        for (int row = 0; row < tableau->size; row++)
            while (row != pivot && tableau->rows[row][column])
                add_row(tableau, row, pivot);
        tableau->rank++;
    }
}

/* Over every count of presses for each free button from this column on. */
static int fewest_presses(Tableau *tableau, int column)
{
    const int last = tableau->size, states = tableau->states;
    while (column < last && !tableau->is_free[column])
        column++;
    int fewest = column < last ? INT_MAX : 0;
    for (int row = 0; column == last && row < tableau->rank; row++)
        fewest += tableau->rows[row][last];
    for (int presses = 0; column < last && presses < states; presses++) {
        const int total = presses + fewest_presses(tableau, column + 1);
        fewest = MIN(fewest, total);
        for (int row = 0; row < tableau->rank; row++)
            tableau->rows[row][last] =
                (tableau->rows[row][last] + states - tableau->rows[row][column]) % states;
    }
    return fewest;
}

static int schoolbook_par(const Puzzle *puzzle)
{
    Tableau tableau;
    set_up(&tableau, puzzle);
    eliminate(&tableau);
    for (int row = tableau.rank; row < tableau.size; row++)
        assert_int_equal(tableau.rows[row][tableau.size], 0);
    return fewest_presses(&tableau, 0);
}

/* ---- Tests ---- */

TEST(the_par_of_every_level_is_proven_and_rises_gently)
{
    Session *session = play_open();
    for (int pack = NAMED_PIECES; pack < PACK_COUNT; pack++) {
        int before = 0;
        for (int level = 1; level <= LEVEL_COUNT; level++) {
            session_open_origin(session, (Origin){ORIGIN_LEVEL, pack, level});
            play_wait(session);
            const SessionView *view = session_view(session);
            const int par = schoolbook_par(lights_puzzle_of(view->position));
            assert_int_equal(par, PARS[pack - NAMED_PIECES][level - 1]);
            assert_in_range(par, before, before + 2);
            assert_non_null(view_par(view));
            assert_int_equal(view_par(view)->presses, par);
            before = par;
        }
    }
    session_close(session);
}

static uint64_t add_to_checksum(uint64_t checksum, int value)
{
    return (checksum ^ (uint64_t)value) * 0x100000001B3U;
}

/* FNV-1a over the size, and each cell's state and what its press reaches. */
static uint64_t add_level(uint64_t checksum, const Puzzle *puzzle)
{
    const Rules *rules = &puzzle->rules;
    Reach reach = reach_new(rules);
    checksum = add_to_checksum(checksum, (int)rules_shape(rules));
    checksum = add_to_checksum(checksum, rules->shape ? rules->shape->size : rules->width);
    for (size_t i = 0; i < rules_place_count(rules); i++) {
        Board reached = rules_board(rules);
        reach_press(&reach, cell_at(rules, i), 1, &reached);
        checksum = add_to_checksum(checksum, board_get(&puzzle->lights, cell_at(rules, i)));
        for (size_t lamp = 0; lamp < rules_place_count(rules); lamp++)
            checksum = add_to_checksum(checksum, board_get(&reached, cell_at(rules, lamp)));
        board_free(&reached);
    }
    reach_free(&reach);
    return checksum;
}

/* Saved progress names a pack and a level by their numbers. */
TEST(no_level_ever_changes)
{
    static const struct {
        int number;
        const char *title;
        uint64_t checksum;
    } pinned[NEW_PACKS] = {
        {13, "Tangles", 0x613564C1B069819EU},   {14, "Islands", 0x46EBB4046F0B77F9U},
        {15, "Honeycomb", 0x40E8F7943862ECEAU}, {16, "Lights Out 2000", 0x230A2097ED3ECB5EU},
        {17, "Cube", 0xBF1B95A59772F72FU},
    };
    for (size_t i = 0; i < COUNT_OF(pinned); i++) {
        uint64_t checksum = 0xCBF29CE484222325U;
        for (int level = 1; level <= LEVEL_COUNT; level++) {
            Puzzle puzzle = level_puzzle(pinned[i].number, level);
            checksum = add_level(checksum, &puzzle);
            puzzle_free(&puzzle);
        }
        assert_string_equal(pack_title(pinned[i].number), pinned[i].title);
        assert_int_equal(checksum, pinned[i].checksum);
    }
}

TEST(results_and_unfinished_levels_of_every_pack_are_saved)
{
    for (int pack = NAMED_PIECES; pack < PACK_COUNT; pack++) {
        const Origin won = {ORIGIN_LEVEL, pack, LEVEL_COUNT - 1};
        Session *session = play_open();
        session_open_origin(session, won);
        play_solution(session);
        session_next(session);
        Position left = position_clone(session_view(session)->position);
        session_close(session);

        session = play_open();
        const SessionView *view = session_view(session);
        assert_int_equal(profile_result(view->profile, won).merit, MERIT_HELPED);
        assert_true(
            origin_equal(view->position->origin, (Origin){ORIGIN_LEVEL, pack, LEVEL_COUNT}));
        assert_true(position_equal(view->position, &left));
        position_free(&left);
        session_close(session);
    }
}

TEST(new_deals_a_new_tangle_that_can_be_solved)
{
    Session *session = play_open();
    const SessionView *view = session_view(session);
    session_open_origin(session, (Origin){ORIGIN_LEVEL, PACK_TANGLES, LEVEL_COUNT});
    for (int i = 0; i < 20; i++) {
        Position before = position_clone(view->position);
        session_deal(session, &before);
        const Puzzle *puzzle = lights_puzzle_of(view->position);
        assert_true(rules_are_tangle(&puzzle->rules));
        assert_int_equal(rules_cells(&puzzle->rules), 25);
        assert_false(rules_same_moves(&puzzle->rules, &before.lights.puzzle.rules));
        assert_true(schoolbook_par(puzzle) > 1);
        position_free(&before);
    }
    session_close(session);
}

TEST(new_keeps_the_wires_of_whatever_is_no_tangle)
{
    static const char *const texts[] = {
        "wire a1: a1 b2\nx../.x./...", "wire a1: a1 c1\nwire b1: b1 a1\nwire c1: c1 b1\nx.x",
        "wire a1: b1\nwire b1: b1 a1\nwire c1: c1 b1\nx.x", NULL, /* Merlin's Magic Square */
    };
    Session *session = play_open();
    const SessionView *view = session_view(session);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Error error;
        char text[512];
        put_text(text, sizeof text, "%sx../.../...", named_game_find("merlin", &error)->text);
        play_begin(session, texts[i] ? texts[i] : text);
        Position before = position_clone(view->position);
        session_deal(session, &before);
        assert_true(rules_equal(&view->position->lights.puzzle.rules, &before.lights.puzzle.rules));
        position_free(&before);
    }
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAY_TEST(the_par_of_every_level_is_proven_and_rises_gently),
        cmocka_unit_test(no_level_ever_changes),
        PLAY_TEST(results_and_unfinished_levels_of_every_pack_are_saved),
        PLAY_TEST(new_deals_a_new_tangle_that_can_be_solved),
        PLAY_TEST(new_keeps_the_wires_of_whatever_is_no_tangle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
