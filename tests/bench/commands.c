/* Whole commands, from start to exit. They replay their own answers before printing them. */
#include "base/string.h"
#include "bench/bench.h"
#include "formats/write/notation_writer.h"
#include "stones/sieve.h"
#include "support/oracle.h"
#include "support/process.h"

#include <stdlib.h>
#include <string.h>

#define IN "build/bench.in"
#define OUT "build/bench.out"

enum { BATCH = 1000000 };

static void bench_large_picture(void)
{
    char result[64];
    process_run("./xlightoff new --size 10000 --seed 1 --format pbm >" IN);
    const Cost cost = cost_of("./xlightoff solve --format pbm " IN " >" OUT);
    insist(process_run("head -n 2 " OUT " | grep -q 'the shortest'") == 0,
           "10000x10000 is not proven");
    put_text(result, sizeof result, "%.2f s, %.0f MB", cost.seconds, cost.megabytes);
    report("10000x10000 Wazir, PBM in and out", result, "1 s, 150 MB",
           cost.seconds <= 1 && cost.megabytes < 150);
}

static void bench_memory_growth(void)
{
    for (int i = 0; i < NAMED_PIECES; i++) {
        char work[64], result[64];
        Cost costs[2];
        if (piece_named(i).rides)
            continue;
        for (int large = 0; large < 2; large++) {
            process_run("./xlightoff new --size %d --piece %s --seed 1 --format pbm >" IN,
                        large ? 2000 : 200, named_pieces[i].name);
            costs[large] = cost_of("./xlightoff solve --any --format pbm " IN " >" OUT);
        }
        put_text(work, sizeof work, "memory, 200 to 2000 a side, %s", named_pieces[i].name);
        put_text(result, sizeof result, "%.1f to %.1f MB (%.2f s)", costs[0].megabytes,
                 costs[1].megabytes, costs[1].seconds);
        report(work, result, "at most 100x", costs[1].megabytes <= 100 * costs[0].megabytes);
    }
}

static void bench_batch(void)
{
    char line[64];
    Grid board = grid_new(5, 5);
    Random random = {1};
    FILE *file = fopen(IN, "w");
    insist(file != NULL, "cannot write " IN);
    for (int i = 0; i < BATCH; i++) {
        grid_randomize(&board, &random);
        for (int y = 0; y < board.height; y++)
            write_row(file, &(Board){board, 2}, y);
        fputc('\n', file);
    }
    fclose(file);
    const Cost cost = cost_of("./xlightoff solve --batch " IN " >" OUT);

    random = (Random){1};
    file = fopen(OUT, "r");
    for (int i = 0; i < BATCH; i++) {
        grid_randomize(&board, &random);
        insist(fgets(line, sizeof line, file) &&
                   (*line == 'u' ? -1 : strtol(line, NULL, 10)) == oracle_chase_par(&board),
               "a line of the batch");
    }
    fclose(file);
    grid_free(&board);
    format_seconds(line, sizeof line, cost.seconds);
    report("a million 5x5 boards, --batch", line, "1 s", cost.seconds <= 1);
}

static void bench_nullities(void)
{
    char result[32];
    const Cost cost = cost_of("./xlightoff census --nullity --size 1-40x1-40 >" OUT);
    insist(process_run("grep -qx '39x39 rank 1489 nullity 32' " OUT) == 0, "the nullity of 39x39");
    format_seconds(result, sizeof result, cost.seconds);
    report("nullities of all sizes to 40x40", result, "1 s", cost.seconds <= 1);
}

void bench_commands(void)
{
    bench_large_picture();
    bench_memory_growth();
    bench_batch();
    bench_nullities();
    remove(IN);
    remove(OUT);
}

/* The graphs are made once and read from a file, so that each side has its own time. */
void bench_graph_sweep(void)
{
    char result[64];
    process_run("nauty-geng -q 7 >" IN);
    const Cost few = cost_of("./xlightoff census --nullity --batch " IN " >" OUT);
    const Cost geng = cost_of("nauty-geng -q 10 >" IN);
    const Cost ours = cost_of("./xlightoff census --nullity --batch " IN " >" OUT);
    insist(process_run("test $(wc -l <" OUT ") = 12005168") == 0, "a line for each graph");
    insist(process_run("test $(nauty-geng -cq 10 | ./xlightoff census --nullity --batch | "
                       "grep -c 'nullity 0$') = 4454654") == 0,
           "the connected graphs of nullity 0");
    report_ratio("all graphs on 10 vertices / geng", ours.seconds, geng.seconds, 0.2);
    put_text(result, sizeof result, "%.1f to %.1f MB", few.megabytes, ours.megabytes);
    report("memory, 1044 to 12 million graphs", result, "at most 1 MB more",
           ours.megabytes <= few.megabytes + 1);
    remove(IN);
    remove(OUT);
}

void bench_stones(void)
{
    char result[64];
    const Cost seven = cost_of("./xlightoff stones --side 7 | grep -qE 'D3.E3|E3.E4'"),
               eight = cost_of("./xlightoff stones --side 8 | grep -q wins");
    const double start = clock_now();
    Word *winners = sieve_winners(7, NULL, NULL);
    const double sieve = clock_now() - start;
    insist(sieve_count_losers(winners, 7) == 11367449, "the sieve's count");
    free(winners);

    report_ratio("Stones, side 7 / sieve", seven.seconds, sieve, 10);
    put_text(result, sizeof result, "%.1f MB", seven.megabytes);
    report("Stones, side 7, memory", result, "32 MB", seven.megabytes < 32);
    report_ratio("Stones, side 8 / sieve of side 7", eight.seconds, sieve, 0.2);
}
