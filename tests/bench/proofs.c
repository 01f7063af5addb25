/* Proofs of the shortest that the exhaustive search could not give, in units of its time for 39x39.
 */
#include "bench/bench.h"

#include "base/string.h"
#include "engine/engine.h"
#include "gf2/shortest/exhaustive.h"
#include "support/boards.h"

enum { HARD_NULLITY = 32, HIDDEN_PRESSES = 1000 };

typedef struct {
    const char *work, *game;
    size_t presses; /* that the boards are made with; 0 for random boards */
    int boards;     /* the slowest counts */
    double target;
} Proof;

static const Proof proofs[] = {
    {"random 61x61", "Wazir 61x61", 0, 20, 1},
    {"random 62x64", "Wazir 62x64", 0, 20, 1},
    {"random 65x65", "Wazir 65x65", 0, 10, 3},
    {"random 119x119", "Wazir 119x119", 0, 10, 12},
    {"random 79x79", "Wazir 79x79", 0, 3, 150},
    {"79x79, 1 press", "Wazir 79x79", 1, 10, 1},
    {"79x79, 120 presses", "Wazir 79x79", 120, 10, 1},
    {"31x31 torus, 30 presses", "Wazir 31x31 torus", 30, 10, 1},
    {"63x63 Rook, 12 presses", "Rook 63x63", 12, 10, 1},
};

double time_unit(void)
{
    Puzzle puzzle = puzzle_new(&(Rules){WAZIR, 39, 39});
    Board presses = rules_board(&puzzle.rules);
    Engine *engine = engine_new(&puzzle.rules);
    grid_invert(&puzzle.lights.bits);
    double least = NEVER;
    for (int run = 0; run < 3; run++) {
        engine_solve(engine, &puzzle.lights, &presses);
        const double start = clock_now();
        insist(exhaustive_lighten(engine_quiet_patterns(engine), presses.bits.words,
                                  &(Watch){.deadline = NEVER}),
               "the exhaustive search gives up");
        least = fmin(least, clock_now() - start);
    }
    engine_free(engine);
    board_free(&presses);
    puzzle_free(&puzzle);
    return least;
}

static void report_units(const char *work, double seconds, double unit, double target)
{
    char time[24], result[80], wanted[24];
    format_seconds(time, sizeof time, seconds);
    put_text(result, sizeof result, "%s: %.3g units", time, seconds / unit);
    put_text(wanted, sizeof wanted, "%g", target);
    report(work, result, wanted, seconds / unit <= target);
}

/* The seconds from the rules to the proof, or NEVER if there is none within the limit. */
static double time_proof(const Rules *rules, size_t count, uint64_t seed, double limit)
{
    Puzzle puzzle = seeded_board(rules, count, seed);
    Board presses = rules_board(rules);
    const double start = clock_now();
    Engine *engine = engine_new(rules);
    engine_solve(engine, &puzzle.lights, &presses);
    const bool proven = engine_shorten(engine, &presses, &(Watch){.deadline = start + limit});
    const double seconds = clock_now() - start;
    check_solution(&puzzle, &presses);
    insist(count == 0 || grid_count(&presses.bits) <= count, "the shortest is too long");
    engine_free(engine);
    board_free(&presses);
    puzzle_free(&puzzle);
    return proven && seconds <= limit ? seconds : NEVER;
}

static void bench_all_on(int side, double unit, double target)
{
    enum { MEGABYTES = 500 };
    char command[120], work[40], result[24];
    put_text(command, sizeof command,
             "./xlightoff solve --all-on --size %d --timeout 0 | grep -q 'the shortest'", side);
    const Cost cost = cost_of(command);
    put_text(work, sizeof work, "%dx%d all on, proven", side, side);
    report_units(work, cost.seconds, unit, target);
    put_text(result, sizeof result, "%.0f MB", cost.megabytes);
    report("  its memory", result, "500 MB", cost.megabytes < MEGABYTES);
}

static void bench_window_sizes(double unit)
{
    double slowest = 0;
    for (int width = 1; width <= MAX_WINDOW_SIDE; width++)
        for (int height = width; height <= MAX_WINDOW_SIDE; height++)
            slowest = fmax(slowest, time_proof(&(Rules){WAZIR, width, height}, 0, 1, NEVER));
    insist(slowest < NEVER, "a classic board in the window has no par");
    report_units("random, worst of all sizes to 64x64", slowest, unit, 1);
}

static bool is_short_enough(void *presses)
{
    return grid_count(presses) <= HIDDEN_PRESSES;
}

/* There is no proof here. The search ends once it has done as well as the board's maker. */
static void bench_heuristic(double unit)
{
    enum { BOARDS = 10 };
    const Rules rules = {WAZIR, 383, 383};
    double slowest = 0;
    for (uint64_t seed = 1; seed <= BOARDS; seed++) {
        Puzzle puzzle = seeded_board(&rules, HIDDEN_PRESSES, seed);
        Board presses = rules_board(&rules);
        const double start = clock_now();
        Engine *engine = engine_new(&rules);
        engine_solve(engine, &puzzle.lights, &presses);
        engine_shorten(engine, &presses,
                       &(Watch){start + 10, true, &presses.bits, is_short_enough});
        slowest = fmax(slowest, clock_now() - start);
        check_solution(&puzzle, &presses);
        engine_free(engine);
        board_free(&presses);
        puzzle_free(&puzzle);
    }
    report_units("383x383, 1000 presses found, worst of 10", slowest, unit, 1);
}

void bench_proofs(void)
{
    const double unit = time_unit();
    char time[24];
    format_seconds(time, sizeof time, unit);
    report("39x39 all on, exhaustive: one unit", time, "", true);
    bench_all_on(61, unit, 1);
    bench_all_on(79, unit, 25);
    bench_all_on(126, unit, 25);
    for (const Proof *proof = proofs; proof < proofs + COUNT_OF(proofs); proof++) {
        Rules rules;
        Error error;
        insist(rules_parse(proof->game, &rules, &error), proof->game);
        double slowest = 0;
        for (int seed = 1; seed <= proof->boards; seed++)
            slowest = fmax(slowest, time_proof(&rules, proof->presses, (uint64_t)seed, NEVER));
        insist(slowest < NEVER, proof->work);
        char work[64];
        put_text(work, sizeof work, "%s, worst of %d", proof->work, proof->boards);
        report_units(work, slowest, unit, proof->target);
    }
    bench_window_sizes(unit);
    bench_heuristic(unit);
}

static bool has_hard_part(const Rules *rules)
{
    Engine *engine = engine_new(rules);
    Split split = coset_split(engine_quiet_patterns(engine), NULL);
    const bool hard = split.count > 0 && split.parts[split.count - 1].dimension > HARD_NULLITY;
    split_free(&split);
    engine_free(engine);
    return hard;
}

void bench_pars(void)
{
    int all_hard = 0, all_proven = 0;
    char work[64], result[40];
    for (int piece = 0; piece < NAMED_PIECES; piece++) {
        int hard = 0, proven = 0;
        for (int i = 2 * 6; i < 2 * (MAX_WINDOW_SIDE + 1); i++) {
            const Rules rules = {piece_named(piece), i / 2, i / 2, .torus = i % 2};
            if (!has_hard_part(&rules))
                continue;
            hard++;
            proven += time_proof(&rules, 0, 1, 1) < NEVER;
        }
        put_text(work, sizeof work, "par in 1 s, hard games: %s", named_pieces[piece].name);
        put_text(result, sizeof result, "%d of %d", proven, hard);
        report(work, result, "", true);
        all_hard += hard;
        all_proven += proven;
    }
    put_text(result, sizeof result, "%d of %d", all_proven, all_hard);
    report("par in 1 s, hard games: all", result, "", true);
}
