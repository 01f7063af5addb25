/* The proven shortest, beside a Gray-code walk. */
#include "bench/bench.h"

enum { SIZE = 39, WORDS = (SIZE * SIZE + WORD_BITS - 1) / WORD_BITS, MAX_NULLITY = 32 };

/* Without the gaps that a grid has at the end of each row, which would slow the walk. */
static void pack(const Word *rows, Word packed[WORDS])
{
    for (size_t cell = 0; cell < (size_t)SIZE * SIZE; cell++)
        bit_add(packed, cell, rows[cell / SIZE] >> cell % SIZE & 1);
}

#ifdef __x86_64__
__attribute__((target("popcnt")))
#endif
static int
walk(Word vector[WORDS], Word basis[][WORDS], int dimension)
{
    int lightest = (int)bits_count(vector, WORDS);
    for (Word step = 1; step < (Word)1 << dimension; step++) {
        const Word *row = basis[word_lowest(step)];
        int weight = 0;
        _Pragma("GCC unroll 24") for (int i = 0; i < WORDS; i++) weight +=
            __builtin_popcountll(vector[i] ^= row[i]);
        lightest = MIN(lightest, weight);
    }
    return lightest;
}

void bench_shortest(void)
{
    const Rules rules = {WAZIR, SIZE, SIZE};
    Grid lights = grid_new(SIZE, SIZE), presses = grid_clone(&lights);
    Word vector[WORDS] = {0}, basis[MAX_NULLITY][WORDS] = {{0}};
    grid_invert(&lights);

    double start = clock_now();
    Engine *engine = engine_new(&rules);
    engine_solve(engine, &(Board){lights, 2}, &(Board){presses, 2});
    pack(presses.words, vector);
    insist(engine_shorten(engine, &(Board){presses, 2}, &(Watch){.deadline = NEVER}),
           "39x39 is not proven");
    const double ours = clock_now() - start;

    const Grid *quiet = engine_quiet_patterns(engine);
    insist(quiet->height == MAX_NULLITY, "the nullity of 39x39");
    for (int i = 0; i < quiet->height; i++)
        pack(grid_row(quiet, i), basis[i]);
    start = clock_now();
    insist((size_t)walk(vector, basis, quiet->height) == grid_count(&presses),
           "the walk finds another minimum");
    report_ratio("39x39 all on, proven / Gray-code walk", ours, clock_now() - start, 50);
    engine_free(engine);
    grid_free(&lights);
    grid_free(&presses);
}
