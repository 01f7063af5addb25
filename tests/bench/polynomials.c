/* The plain Wazir at sizes that only polynomials reach, as whole commands. */
#include "base/string.h"
#include "bench/bench.h"
#include "support/process.h"

#include <stdio.h>

#define IN "build/bench.in"
#define OUT "build/bench.out"

typedef struct {
    double solving, copying;
} FileCost;

static void bench_nullity(const char *sizes, const char *line, double target, double unit)
{
    char command[96], work[64], time[24], result[64], wanted[24];
    put_text(command, sizeof command, "./xlightoff census --nullity --size %s >" OUT, sizes);
    const double seconds = cost_of(command).seconds;
    insist(process_run("grep -q '^%s$' " OUT, line) == 0, command);

    format_seconds(time, sizeof time, seconds);
    put_text(work, sizeof work, "nullity of %s", sizes);
    put_text(result, sizeof result, "%s: %.3f units", time, seconds / unit);
    put_text(wanted, sizeof wanted, "%g units", target);
    report(work, result, wanted, seconds <= target * unit);
}

/* dd reads and writes every byte, where cp might only share the file's blocks. */
static FileCost time_file(int side)
{
    process_run("./xlightoff new --size %d --seed 1 --format pbm >" IN, side);
    FileCost cost = {.copying = cost_of("dd if=" IN " of=" OUT " bs=64k 2>/dev/null").seconds};
    cost.solving = cost_of("./xlightoff solve --format pbm " IN " >" OUT).seconds;
    insist(process_run("head -n 2 " OUT " | grep -q 'the shortest'") == 0,
           "a huge board is not proven");
    return cost;
}

static void bench_files(void)
{
    char result[64];
    const FileCost small = time_file(10000), large = time_file(20000);
    put_text(result, sizeof result, "%.2f s against %.2f s: %.1fx", large.solving, small.solving,
             large.solving / small.solving);
    report("20000x20000 / 10000x10000, PBM to PBM", result, "at most 4.3x",
           large.solving <= 4.3 * small.solving);
    put_text(result, sizeof result, "%.2f s against %.2f s: %.1fx", large.solving, large.copying,
             large.solving / large.copying);
    report("20000x20000 / copying its file", result, "", true);
}

void bench_polynomials(void)
{
    bench_files();
    const double unit = time_unit();
    /* Elimination gives the first answer, and Euclid on the whole polynomials the other two. */
    bench_nullity("9900-10000", "9999x9999 .* nullity 64", 0.1, unit);
    bench_nullity("999998", "999998x999998 .* nullity 116", 10, unit);
    bench_nullity("199x1000000", "199x1000000 .* nullity 0", 0.1, unit);
    remove(IN);
    remove(OUT);
}
