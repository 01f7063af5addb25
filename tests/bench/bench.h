/* make bench: our work and a peer's, timed in the same run, with every answer checked. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include "base/clock.h"
#include "engine/engine.h"
#include "rules/puzzle.h"

/* Prints a row whose figure is how many times faster than the peer we are. */
void report_ratio(const char *work, double ours, double theirs, double target);

/* Prints any other row. One with an empty target gets no verdict. */
void report(const char *work, const char *result, const char *target, bool met);

/* Ends the benchmark if an answer is wrong. */
void insist(bool condition, const char *what);

typedef struct {
    double seconds;
    double megabytes; /* the peak of its largest process */
} Cost;

/* The least of three runs of a line of shell, which must succeed. */
Cost cost_of(const char *command);

/* The unit of many targets: the exhaustive search of the all-on 39x39, in seconds. */
double time_unit(void);

void check_solution(const Puzzle *puzzle, const Board *presses);

/* The least of five runs from the rules to the presses, with nothing kept between them. */
double time_engine(const Puzzle *puzzle);

void bench_leapers(void);
void bench_cubic_graph(void);
void bench_graph_sweep(void);
void bench_wazir(void);
void bench_polynomials(void);
void bench_closest(void);
void bench_shortest(void);
void bench_proofs(void);
void bench_pars(void);
void bench_states(void);
void bench_games(void);
void bench_commands(void);
void bench_stones(void);
void bench_saving(void);
void bench_window(void);

#endif
