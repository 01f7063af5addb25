/* A move and an undo, saved as the window saves them, late in a long round and early in one. */
#include "base/string.h"
#include "bench/bench.h"
#include "support/play.h"

enum { SAMPLES = 50, LONG_ROUND = 5000 };

static void press_at_random(Session *session, Random *random)
{
    session_move(session, random_below(random, (size_t)MAX_WINDOW_SIDE * MAX_WINDOW_SIDE));
}

static double time_move_and_undo(Session *session, Random *random)
{
    const double start = clock_now();
    press_at_random(session, random);
    session_undo(session);
    return clock_now() - start;
}

static Session *open_queen(void)
{
    Rules rules = {.width = MAX_WINDOW_SIDE, .height = MAX_WINDOW_SIDE};
    insist(piece_parse("queen", &rules.piece, &(Error){0}), "no Queen");
    Session *session = play_open();
    session_begin(session, lights_position(puzzle_new(&rules), NO_ORIGIN));
    play_wait(session);
    return session;
}

void bench_saving(void)
{
    Random random = {1};
    play_set_up(NULL);
    Session *fresh = open_queen(), *worn = open_queen();
    for (int i = 0; i < LONG_ROUND; i++)
        press_at_random(worn, &random);

    /* By turns, and the least of many: most of the time is the disk's, whose speed drifts. */
    double early = NEVER, late = NEVER;
    for (int i = 0; i < SAMPLES; i++) {
        early = fmin(early, time_move_and_undo(fresh, &random));
        late = fmin(late, time_move_and_undo(worn, &random));
    }
    insist(session_view(worn)->position->moves == LONG_ROUND, "moves were lost");
    insist(!*session_view(worn)->save_failure, "moves were not saved");
    session_close(fresh);
    session_close(worn);
    play_tear_down(NULL);

    char late_time[24], early_time[24], result[80];
    format_seconds(late_time, sizeof late_time, late);
    format_seconds(early_time, sizeof early_time, early);
    put_text(result, sizeof result, "%s against %s: %.2fx", late_time, early_time, late / early);
    report("64x64 Queen, move and undo 5,000 / 1", result, "within 1.5x",
           MAX(late, early) <= 1.5 * MIN(late, early)); /* each window has the other beside it */
}
