/* The proven shortest for the named games, as whole commands, beside CBC. */
#include "deal/games.h"
#include "base/string.h"
#include "bench/bench.h"
#include "deal/generator.h"
#include "engine/indexing.h"
#include "formats/write/notation_writer.h"
#include "support/process.h"

#include <stdlib.h>
#include <string.h>

#define BOARD "build/bench.in"
#define PROGRAM "build/bench.lp"
#define OUT "build/bench.out"

enum { BOARDS = 3, CBC_SECONDS = 20 };

static bool reaches(const Reach *reach, Cell button, Cell lamp)
{
    for (Walk walk = reach_walk(reach, button); walk_next(&walk);)
        if (cell_equal(walk.lamp, lamp))
            return true;
    return false;
}

/* Button i is pressed xi times, and lamp j goes round yj times more than it must. */
static void write_integer_program(FILE *out, const Puzzle *puzzle)
{
    const int states = rules_states(&puzzle->rules);
    Reach reach = reach_new(&puzzle->rules);
    Indexing indexing = indexing_new(&puzzle->rules);
    const CellList buttons = indexing.buttons, lamps = indexing.lamps;
    Board changes = rules_board(&puzzle->rules);
    puzzle_changes(puzzle, 0, &changes);

    fputs("Minimize\n", out);
    for (int i = 0; i < buttons.count; i++)
        fprintf(out, " + x%d\n", i);
    fputs("Subject To\n", out);
    for (int j = 0; j < lamps.count; j++) {
        for (int i = 0; i < buttons.count; i++)
            if (reaches(&reach, buttons.cells[i], lamps.cells[j]))
                fprintf(out, " + x%d", i);
        fprintf(out, " - %d y%d = %d\n", states, j, board_get(&changes, lamps.cells[j]));
    }
    fputs("Bounds\n", out);
    for (int i = 0; i < buttons.count; i++)
        fprintf(out, " 0 <= x%d <= %d\n", i, states - 1);
    fputs("General\n", out);
    for (int i = 0; i < buttons.count; i++)
        fprintf(out, " x%d\n", i);
    for (int j = 0; j < lamps.count; j++)
        fprintf(out, " y%d\n", j);
    fputs("End\n", out);
    board_free(&changes);
    indexing_free(&indexing);
    reach_free(&reach);
}

static void save(const char *path, void (*write)(FILE *, const Puzzle *), const Puzzle *puzzle)
{
    FILE *file = fopen(path, "w");
    insist(file != NULL, "cannot write in build/");
    write(file, puzzle);
    fclose(file);
}

/* Where CBC finishes, it must agree with our count. */
static double time_cbc(long presses, int *finished)
{
    static const char optimal[] = "Optimal - objective value";
    char text[128];
    const double start = clock_now();
    insist(process_run("cbc " PROGRAM " sec %d solve solution " OUT " >/dev/null", CBC_SECONDS) ==
               0,
           "cbc does not run");
    const double seconds = clock_now() - start;
    if (strncmp(file_text(text, sizeof text, OUT), optimal, strlen(optimal)) == 0) {
        insist(lround(strtod(text + strlen(optimal), NULL)) == presses, "CBC's shortest differs");
        ++*finished;
    } else {
        insist(strstr(text, "Stopped on time") != NULL, "CBC neither finished nor ran out of time");
    }
    return fmin(seconds, CBC_SECONDS); /* its limit is on processor time, and it overruns that */
}

static void bench_game(const char *key)
{
    char text[128];
    Error error;
    Rules rules = named_game_rules(named_game_find(key, &error));
    Puzzle puzzle = puzzle_new(&rules);
    double ours = 0, theirs = 0;
    int finished = 0;
    for (uint64_t seed = 1; seed <= BOARDS; seed++) {
        generate_random(&puzzle, seed);
        save(BOARD, write_puzzle, &puzzle);
        save(PROGRAM, write_integer_program, &puzzle);
        ours += cost_of("exec ./xlightoff solve " BOARD " >" OUT).seconds;
        insist(strstr(file_text(text, sizeof text, OUT), "the shortest") != NULL, "no proof");
        theirs += time_cbc(strtol(text, NULL, 10), &finished);
    }
    put_text(text, sizeof text, "%s / CBC, which finishes %d of %d", key, finished, BOARDS);
    report_ratio(text, ours / BOARDS, theirs / BOARDS, 300);
    puzzle_free(&puzzle);
    rules_free(&rules);
}

void bench_games(void)
{
    bench_game("2000");
    bench_game("cube");
    bench_game("alien");
    remove(BOARD);
    remove(PROGRAM);
    remove(OUT);
}
