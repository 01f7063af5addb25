/* Proofs of the fewest wrong lamps, from the rules to the presses. */
#include "study/closest.h"

#include "base/string.h"
#include "bench/bench.h"
#include "engine/wazir.h"
#include "support/boards.h"

enum { MOST_NULLITY = 20 };

static double time_closest(const Rules *rules, Random *random)
{
    Puzzle puzzle = puzzle_new(rules);
    board_randomize(&puzzle.lights, random);
    rules_keep_lamps(rules, &puzzle.lights);

    const double start = clock_now();
    Engine *engine = engine_new(rules);
    Closest closest;
    const bool found = closest_find(engine, &puzzle, &(Watch){NEVER}, &closest, &(Error){{0}});
    const double seconds = clock_now() - start;

    insist(found && closest.proven, "the closest is not proven");
    board_subtract(&puzzle.lights, &closest.wrong);
    check_solution(&puzzle, &closest.presses);
    closest_free(&closest);
    engine_free(engine);
    puzzle_free(&puzzle);
    return seconds;
}

static void report_worst(const char *work, double seconds)
{
    char result[24];
    format_seconds(result, sizeof result, seconds);
    report(work, result, "1 s", seconds <= 1);
}

/* 0 unless some boards of that size have no solution, and the nullity is within the target's. */
static double time_classic(int width, int height, Random *random)
{
    const int nullity = wazir_nullity(width, height);
    if (nullity == 0 || nullity > MOST_NULLITY)
        return 0;
    return time_closest(&(Rules){WAZIR, width, height}, random);
}

void bench_closest(void)
{
    Random random = {1};
    Rules berlekamp = berlekamp_rules(10);
    double worst = 0;
    for (int board = 0; board < 100; board++)
        worst = fmax(worst, time_closest(&berlekamp, &random));
    rules_free(&berlekamp);
    report_worst("closest, Berlekamp 10x10, worst of 100", worst);

    worst = 0;
    for (int width = 1; width <= 128; width++)
        for (int height = width; height <= 128; height++)
            worst = fmax(worst, time_classic(width, height, &random));
    report_worst("closest, nullity to 20, all to 128x128", worst);

    worst = 0;
    for (int side = 129; side <= 2000; side++)
        worst = fmax(worst, time_classic(side, side, &random));
    report_worst("closest, nullity to 20, squares to 2000", worst);

    int side = MAX_SIDE;
    while (wazir_nullity(side, side) != MOST_NULLITY)
        side--;
    report_worst("closest, nullity 20, the largest square", time_classic(side, side, &random));
}
