#define _DEFAULT_SOURCE /* for wait4 */
#include "bench/bench.h"

#include "base/string.h"
#include "deal/generator.h"
#include "support/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

void report(const char *work, const char *result, const char *target, bool met)
{
    const char *verdict = met ? "met" : "MISSED";
    printf("%-40s %-*s %-20s %s\n", work, strstr(result, "µ") ? 37 : 36, result, target,
           *target ? verdict : "");
    fflush(stdout);
}

void report_ratio(const char *work, double ours, double theirs, double target)
{
    char our_time[24], their_time[24], result[80], wanted[24];
    format_seconds(our_time, sizeof our_time, ours);
    format_seconds(their_time, sizeof their_time, theirs);
    put_text(result, sizeof result, "%s against %s: %.1fx", our_time, their_time, theirs / ours);
    put_text(wanted, sizeof wanted, "%gx", target);
    report(work, result, wanted, theirs / ours >= target);
}

void insist(bool condition, const char *what)
{
    if (condition)
        return;
    fprintf(stderr, "bench: wrong: %s\n", what);
    exit(EXIT_FAILURE);
}

Cost cost_of(const char *command)
{
    Cost least = {NEVER, NEVER};
    for (int run = 0; run < 3; run++) {
        struct rusage usage;
        int status = 0;
        const double start = clock_now();
        wait4(process_start("%s", command), &status, 0, &usage);
        least = (Cost){fmin(least.seconds, clock_now() - start),
                       fmin(least.megabytes, (double)usage.ru_maxrss / 1024)};
        insist(status == 0, command);
    }
    return least;
}

void check_solution(const Puzzle *puzzle, const Board *presses)
{
    Puzzle replayed = puzzle_new(&puzzle->rules);
    puzzle_set_solved_by(&replayed, presses);
    insist(board_equal(&replayed.lights, &puzzle->lights), "a solution does not replay");
    puzzle_free(&replayed);
}

double time_engine(const Puzzle *puzzle)
{
    Board changes = rules_board(&puzzle->rules);
    puzzle_changes(puzzle, 0, &changes);
    double least = NEVER;
    for (int run = 0; run < 5; run++) {
        const double start = clock_now();
        Engine *engine = engine_new(&puzzle->rules);
        Board presses = rules_board(&puzzle->rules);
        engine_solve(engine, &changes, &presses);
        least = fmin(least, clock_now() - start);
        check_solution(puzzle, &presses);
        engine_free(engine);
        board_free(&presses);
    }
    board_free(&changes);
    return least;
}

int main(int argc, char **argv)
{
    /* Those that measure memory come first, while there is little of ours for a child to inherit.
     */
    static const struct {
        const char *name;
        void (*run)(void);
    } groups[] = {
        {"commands", bench_commands}, {"polynomials", bench_polynomials},
        {"closest", bench_closest},   {"geng", bench_graph_sweep},
        {"games", bench_games},       {"stones", bench_stones},
        {"window", bench_window},     {"saving", bench_saving},
        {"proofs", bench_proofs},     {"cubic", bench_cubic_graph},
        {"leapers", bench_leapers},   {"wazir", bench_wazir},
        {"shortest", bench_shortest}, {"pars", bench_pars},
        {"states", bench_states},
    };
    printf("%-40s %-36s %s\n", "work", "result", "target");
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (argc == 1 ||
            find_word(groups[i].name, (const char *const *)argv + 1, (size_t)argc - 1) >= 0)
            groups[i].run();
    return EXIT_SUCCESS;
}
