/* The fast searches for the lightest vector, against looking at every one. */
#include "engine/board_clues.h"
#include "engine/engine.h"
#include "gf2/shortest/decoder.h"
#include "gf2/shortest/exhaustive.h"
#include "gf2/shortest/join.h"
#include "gf2/shortest/lightest.h"
#include "gf2/shortest/shortlist.h"
#include "gf2/shortest/sparse.h"
#include "support/boards.h"
#include "support/testing.h"

#include <string.h>

enum { MAX_DIMENSION = 26 };

static const Watch patient = {.deadline = NEVER};

typedef struct {
    Grid basis, vector;
    const Word *rows[MAX_DIMENSION];
} Sample;

static int by_remainder(const void *context UNUSED, int way UNUSED, size_t place)
{
    return (int)(place % CLASS_COUNT);
}

static const Clues interleaved = {NULL, 1, by_remainder}, no_clues = {0};

static Coset coset_over(Sample *sample, Grid *vector)
{
    for (int i = 0; i < sample->basis.height; i++)
        sample->rows[i] = grid_row(&sample->basis, i);
    return (Coset){sample->rows, sample->basis.height, vector->words, vector->stride};
}

static void sample_free(Sample *sample)
{
    grid_free(&sample->basis);
    grid_free(&sample->vector);
}

/* The rows that have a one at a place of this class are a sum of some of its `views`. Every
 * dimension is in some class's view, so the rows are independent. */
static void fill_class(Sample *sample, int cls, int repeats, Random *random)
{
    const int dimension = sample->basis.height;
    Word views[2 * MAX_DIMENSION];
    int count = 0;
    for (int i = cls; i < dimension; i += CLASS_COUNT)
        views[count++] = (Word)1 << i | (random_next(random) & low_bits(i));
    for (size_t more = random_below(random, (size_t)dimension / 2 + 1); more > 0; more--)
        views[count++] = random_next(random) & low_bits(dimension);

    Word signature = 0;
    bool one = false;
    for (int x = cls, index = 0; x < sample->basis.width; x += CLASS_COUNT, index++) {
        if (index < count || index % repeats == 0) {
            const Word choice = index < count ? (Word)1 << index : random_next(random);
            signature = 0;
            for (int i = 0; i < count; i++)
                signature ^= choice >> i & 1 ? views[i] : 0;
            one = random_next(random) & 1;
        }
        for (int row = 0; row < dimension; row++)
            bit_add(grid_row(&sample->basis, row), (size_t)x, signature >> row & 1);
        bit_add(sample->vector.words, (size_t)x, one);
    }
}

/* The classes get unequal ranks. Each place is repeated so many times. */
static Sample sample_new(int dimension, int places, int repeats, Random *random)
{
    const int width = CLASS_COUNT * (dimension / CLASS_COUNT + 1) + places * repeats;
    Sample sample = {grid_new(width, dimension), grid_new(width, 1)};
    for (int cls = 0; cls < CLASS_COUNT; cls++)
        fill_class(&sample, cls, repeats, random);
    return sample;
}

/* Makes the vector one with so many ones at most, plus some of the rows. */
static void hide_ones(Grid *vector, const Grid *basis, size_t ones, Random *random)
{
    grid_clear(vector);
    while (ones--)
        grid_flip(vector, (int)random_below(random, (size_t)basis->width), 0);
    for (int i = 0; i < basis->height; i++)
        if (random_next(random) & 1)
            bits_add(vector->words, grid_row(basis, i), basis->stride);
}

/* Of the lightest vectors, the one that is zero at the last place where it differs from another. */
static Grid best_by_walking(const Sample *sample)
{
    Grid sum = grid_clone(&sample->vector), best = grid_clone(&sum);
    size_t least = grid_count(&best);
    for (Word step = 1; step < (Word)1 << sample->basis.height; step++) {
        bits_add(sum.words, grid_row(&sample->basis, word_lowest(step)), sum.stride);
        const size_t weight = grid_count(&sum);
        if (weight > least)
            continue;
        int x = sum.width - 1;
        while (grid_get(&sum, x, 0) == grid_get(&best, x, 0))
            x--;
        if (weight < least || !grid_get(&sum, x, 0))
            grid_copy(&best, &sum);
        least = weight;
    }
    grid_free(&sum);
    return best;
}

static void assert_same_and_free(const Grid *found, Grid expected)
{
    assert_int_equal(grid_count(found), grid_count(&expected));
    assert_true(grid_equal(found, &expected));
    grid_free(&expected);
}

TEST(the_transform_offers_the_vector_that_walking_finds)
{
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        Sample sample = sample_new(round % 13, (int)random_below(&random, 150), 1, &random);
        const Grid expected = best_by_walking(&sample);
        const Coset coset = coset_over(&sample, &sample.vector);
        assert_true(exhaustive_offer(&coset, &coset, &patient));
        assert_same_and_free(&sample.vector, expected);
        sample_free(&sample);
    }
}

/* Half of the plans forbid longer lists, so that many are cut too short for a proof. */
TEST(the_join_finds_the_same_vector_or_claims_nothing)
{
    Random random = {2};
    int proven = 0, refused = 0, unequal = 0;
    for (int round = 0; round < 3000; round++) {
        const int repeats = round % 50 == 0 ? 200 : 1;
        Sample sample = sample_new(
            6 + round % 7, (int)random_below(&random, 200) / (1 + repeats / 50), repeats, &random);
        if (round % 5 == 1)
            hide_ones(&sample.vector, &sample.basis, (size_t)sample.basis.width / 3, &random);
        const int rarity = 1 + (int)random_below(&random, 5);
        const JoinPlan plan = {rarity, random_next(&random) & 1 ? rarity : 1};
        const Coset coset = coset_over(&sample, &sample.vector);
        Classes classes;
        if (classes_choose(&classes, &coset, &interleaved)) {
            const Grid expected = best_by_walking(&sample);
            const bool claimed = join_search(&classes, &plan, &patient);
            proven += claimed;
            refused += !claimed;
            unequal += claimed && classes.of[0].rank != classes.of[1].rank;
            Grid found = claimed ? grid_clone(&sample.vector) : best_by_walking(&sample);
            assert_same_and_free(&found, expected); /* unproven, it is still in the coset */
            grid_free(&found);
            classes_free(&classes);
        }
        sample_free(&sample);
    }
    assert_in_range(proven, 2000, 3000);
    assert_in_range(unequal, 1000, 3000);
    assert_in_range(refused, 100, 1000);
}

TEST(disjoint_sets_find_the_vector_that_walking_finds)
{
    Random random = {3};
    for (int round = 0; round < 2000; round++) {
        Sample sample = sample_new(1 + round % 11, (int)random_below(&random, 100), 1, &random);
        if (round % 4)
            hide_ones(&sample.vector, &sample.basis, random_below(&random, 25), &random);
        const Grid expected = best_by_walking(&sample);
        const Coset coset = coset_over(&sample, &sample.vector);
        assert_true(sparse_search(&coset, INFINITY, &patient));
        assert_same_and_free(&sample.vector, expected);
        sample_free(&sample);
    }
}

static Rules rules_named(const char *text)
{
    Rules rules;
    Error error;
    assert_true(rules_parse(text, &rules, &error));
    return rules;
}

/* Some solution of a random board, or if `count` is not 0, of one made with so many presses. */
static Board some_solution(Engine *engine, const Rules *rules, size_t count, uint64_t seed)
{
    Puzzle puzzle = seeded_board(rules, count, seed);
    Board presses = rules_board(rules);
    assert_true(engine_solve(engine, &puzzle.lights, &presses));
    puzzle_free(&puzzle);
    return presses;
}

/* These have classes of unequal ranks, and pairs that share or miss up to six dimensions. */
TEST(on_real_boards_the_join_agrees_with_the_transform)
{
    static const char *const games[] = {
        "Wazir 19x19", "Wazir 23x23", "Wazir 30x30",    "Wazir 32x32",      "Wazir 20x20 torus",
        "Rook 11x11",  "King 17x17",  "King 6x6 torus", "Fers 24x24 torus", "Ferdaba 12x12 torus",
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const Rules rules = rules_named(games[i]);
        Engine *engine = engine_new(&rules);
        for (uint64_t seed = 0; seed < 6; seed++) {
            Board presses = some_solution(engine, &rules, 0, seed);
            Grid expected = grid_clone(&presses.bits);
            const Clues clues = board_clues(&presses.bits);
            Split split = coset_split(engine_quiet_patterns(engine), presses.bits.words);
            Coset part = split.parts[split.count - 1];
            part.dimension = MIN(part.dimension, 24);
            Classes classes;
            assert_true(classes_choose(&classes, &part, &clues));
            const JoinPlan plan = join_plan(&classes, &clues);
            assert_true(join_search(&classes, &plan, &patient));
            part.vector = expected.words;
            assert_true(exhaustive_offer(&part, &part, &patient));
            assert_same_and_free(&presses.bits, expected);
            classes_free(&classes);
            split_free(&split);
            board_free(&presses);
        }
        engine_free(engine);
    }
}

/* Presses random cells, and then their images under the mirrors, one mirror after another. */
static void press_symmetrically(Grid *presses, const Clues *clues, Word mirrors, Random *random)
{
    for (int n = (presses->width * presses->height * 3 / 4) >> word_count(mirrors); n > 0; n--)
        bit_set(grid_row(presses, (int)random_below(random, (size_t)presses->height)),
                random_below(random, (size_t)presses->width), true);
    for (; mirrors; mirrors &= mirrors - 1) {
        Grid before = grid_clone(presses);
        for (size_t place = 0; place < grid_words(presses) * WORD_BITS; place++)
            if (bit_get(before.words, place))
                bit_set(presses->words,
                        clues->mirror_image(clues->context, word_lowest(mirrors), place), true);
        grid_free(&before);
    }
}

TEST(on_symmetric_boards_the_join_skips_images_and_still_agrees)
{
    static const char *const games[] = {"Wazir 19x19",      "Wazir 23x23", "Wazir 30x30",
                                        "Wazir 19x39",      "Rook 9x9",    "King 11x11",
                                        "Wazir 10x10 torus"};
    static const struct {
        Word mirrors;
        int images;
    } kinds[] = {{0, 0}, {1, 1}, {4, 1}, {3, 3}, {8, 1}, {11, 7}}; /* the last two need a square */
    Random random = {5};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const Rules rules = rules_named(games[i]);
        Engine *engine = engine_new(&rules);
        for (size_t round = 0; round < 24; round++) {
            const size_t kind = round % (rules.width == rules.height ? COUNT_OF(kinds) : 4);
            Grid presses = grid_new(rules.width, rules.height);
            const Clues clues = board_clues(&presses);
            press_symmetrically(&presses, &clues, kinds[kind].mirrors, &random);
            Grid expected = grid_clone(&presses);

            Split split = coset_split(engine_quiet_patterns(engine), presses.words);
            Coset part = split.parts[split.count - 1];
            Classes classes;
            assert_true(classes_choose(&classes, &part, &clues));
            JoinPlan plan = {2, 1};
            symmetries_find(&plan.symmetries, &classes, &clues);
            assert_in_range(plan.symmetries.count, kinds[kind].images, MAX_MIRRORS);
            assert_true(join_search(&classes, &plan, &patient));
            part.vector = expected.words;
            assert_true(exhaustive_offer(&part, &part, &patient));
            assert_same_and_free(&presses, expected);
            classes_free(&classes);
            split_free(&split);
            grid_free(&presses);
        }
        engine_free(engine);
    }
}

/* It does not depend on the order of the keys within a grade. */
static Word digest(const Shortlists *lists, int cls)
{
    Word sum = (Word)lists->of[cls].cutoff;
    for (int grade = 1; grade <= lists->top; grade++) {
        const Shelf shelf = shortlists_shelf(lists, cls, grade);
        for (size_t i = 0; i < shelf.count; i++)
            sum += scramble(shelf.keys[i] * (MAX_GRADE + 1) + (Word)grade);
    }
    return sum;
}

/* Only classes of a high rank have enough blocks for the transform to skip some. */
TEST(mirrors_spare_blocks_of_the_transform_and_leave_the_lists_the_same)
{
    enum { BLOCK_BITS = 16, RARITY = 10 };
    static const struct {
        const char *game;
        Word mirrors;
        Word least_skipped; /* percent of the first class */
    } cases[] = {{"Wazir 119x119", 11, 70},
                 {"Wazir 119x119", 3, 60},
                 {"Wazir 119x119", 1, 40},
                 {"Wazir 60x60 torus", 11, 40},
                 {"Rook 25x25", 11, 0}};
    Random random = {6};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Rules rules = rules_named(cases[i].game);
        Engine *engine = engine_new(&rules);
        Grid presses = grid_new(rules.width, rules.height);
        const Clues clues = board_clues(&presses);
        press_symmetrically(&presses, &clues, cases[i].mirrors, &random);
        Split split = coset_split(engine_quiet_patterns(engine), presses.words);
        Classes classes;
        assert_true(classes_choose(&classes, split.parts, &clues));
        Symmetries symmetries;
        symmetries_find(&symmetries, &classes, &clues);

        const Word blocks = (Word)1 << (classes.of[0].rank - BLOCK_BITS);
        Word skipped = 0;
        for (Word block = 0; block < blocks; block++)
            skipped += symmetries_lower_all(&symmetries, 0, block << BLOCK_BITS, BLOCK_BITS);
        assert_in_range(skipped, blocks * cases[i].least_skipped / 100, blocks * 7 / 8);

        Shortlists spared, full;
        assert_true(shortlists_make(&spared, &classes, &symmetries, RARITY, &patient));
        assert_true(shortlists_make(&full, &classes, &(Symmetries){.count = 0}, RARITY, &patient));
        for (int cls = 0; cls < CLASS_COUNT; cls++)
            assert_int_equal(digest(&spared, cls), digest(&full, cls));
        shortlists_free(&spared);
        shortlists_free(&full);
        classes_free(&classes);
        split_free(&split);
        grid_free(&presses);
        engine_free(engine);
    }
}

TEST(the_result_does_not_depend_on_the_method)
{
    Random random = {4};
    for (int round = 0; round < 4; round++) {
        Sample sample = sample_new(MAX_DIMENSION, 60, 1, &random); /* so short that many tie */
        Grid expected = grid_clone(&sample.vector);
        bits_add(expected.words, grid_row(&sample.basis, round), expected.stride);
        assert_true(coset_lighten(&sample.basis, expected.words, &no_clues, &patient));
        assert_true(coset_lighten(&sample.basis, sample.vector.words, &interleaved, &patient));
        assert_same_and_free(&sample.vector, expected);
        sample_free(&sample);
    }
}

/* No other method could prove these before the deadline. */
TEST(few_presses_are_found_and_proven_whatever_the_nullity)
{
    static const struct {
        const char *game;
        size_t presses;
    } cases[] = {{"Wazir 123x123", 120},
                 {"Wazir 383x383", 1},
                 {"Rook 63x63", 12},
                 {"Wazir 63x63 torus", 90},
                 {"Queen 24x24 torus", 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Rules rules = rules_named(cases[i].game);
        Engine *engine = engine_new(&rules);
        Board presses = some_solution(engine, &rules, cases[i].presses, i);
        assert_true(engine_shorten(engine, &presses, &(Watch){.deadline = clock_now() + 60}));
        assert_int_equal(grid_count(&presses.bits), cases[i].presses);
        board_free(&presses);
        engine_free(engine);
    }
}

TEST(a_hopeless_proof_is_given_up_long_before_the_deadline)
{
    static const char *const games[] = {"Wazir 131x131", "Wazir 63x63 torus", "Rook 63x63"};
    const Watch watch = {.deadline = clock_now() + 60};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const Rules rules = rules_named(games[i]);
        Engine *engine = engine_new(&rules);
        Board presses = some_solution(engine, &rules, 0, i);
        assert_false(engine_shorten(engine, &presses, &watch));
        assert_false(watch_expired(&watch));
        board_free(&presses);
        engine_free(engine);
    }
}

static bool has_run_out(void *polls)
{
    return --*(int *)polls < 0;
}

TEST(a_join_that_is_stopped_at_any_point_claims_nothing)
{
    const Rules rules = rules_named("Wazir 30x30");
    Engine *engine = engine_new(&rules);
    bool proven = false;
    for (int allowed = 0; !proven; allowed += 1 + allowed / 4) {
        Board presses = some_solution(engine, &rules, 0, 1);
        const Clues clues = board_clues(&presses.bits);
        Split split = coset_split(engine_quiet_patterns(engine), presses.bits.words);
        Classes classes;
        assert_true(classes_choose(&classes, split.parts, &clues));
        int polls = allowed;
        proven = join_search(&classes, &(JoinPlan){2, 1},
                             &(Watch){NEVER, .context = &polls, .stopped = has_run_out});
        assert_int_equal(proven, polls >= 0);
        classes_free(&classes);
        split_free(&split);
        board_free(&presses);
    }
    engine_free(engine);
}

/* Swapping one pivot at a time stays near the first solution, with tens of thousands of presses. */
TEST(the_decoder_finds_a_thousand_presses_on_a_large_board)
{
    const Rules rules = rules_named("Wazir 383x383");
    Engine *engine = engine_new(&rules);
    Board presses = some_solution(engine, &rules, 1000, 1);
    Split split = coset_split(engine_quiet_patterns(engine), presses.bits.words);
    Decoder decoder = decoder_new(split.parts);
    for (int run = 0; run < 8 && grid_count(&presses.bits) > 1000; run++)
        decoder_run(&decoder, &patient);
    assert_int_equal(grid_count(&presses.bits), 1000);
    decoder_free(&decoder);
    split_free(&split);
    board_free(&presses);
    engine_free(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_transform_offers_the_vector_that_walking_finds),
        cmocka_unit_test(the_join_finds_the_same_vector_or_claims_nothing),
        cmocka_unit_test(disjoint_sets_find_the_vector_that_walking_finds),
        cmocka_unit_test(on_real_boards_the_join_agrees_with_the_transform),
        cmocka_unit_test(on_symmetric_boards_the_join_skips_images_and_still_agrees),
        cmocka_unit_test(mirrors_spare_blocks_of_the_transform_and_leave_the_lists_the_same),
        cmocka_unit_test(the_result_does_not_depend_on_the_method),
        cmocka_unit_test(few_presses_are_found_and_proven_whatever_the_nullity),
        cmocka_unit_test(a_hopeless_proof_is_given_up_long_before_the_deadline),
        cmocka_unit_test(a_join_that_is_stopped_at_any_point_claims_nothing),
        cmocka_unit_test(the_decoder_finds_a_thousand_presses_on_a_large_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
