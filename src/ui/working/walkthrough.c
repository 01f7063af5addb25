#include "ui/working/walkthrough.h"

#include "base/clock.h"

/* In seconds. Copies of a card set out one after another, but all within LAUNCH_TIME. */
static const double FLIGHT_TIME = 0.45, LANDING_TIME = 0.22, LAUNCH_GAP = 0.14, LAUNCH_TIME = 0.5;
static const double FRAME_TIME = 0.02, REST_TIME = 0.35, READING_TIME = 4;

/* Played out, a deck of more cards goes faster. */
enum { LEISURELY_CARDS = 12 };
static const double HURRY = 1.6;

void walkthrough_begin(Walkthrough *walk, Deck *deck, const CardExercise *exercise)
{
    deck_free(walk->deck);
    *walk = (Walkthrough){deck, exercise, .animated = walk->animated};
}

static double speed(const Walkthrough *walk)
{
    return walk->playing && deck_card_count(walk->deck) > LEISURELY_CARDS ? HURRY : 1;
}

/* When a copy sets out that has so many before it, from the start of the move. */
static double launch_time(const Walkthrough *walk, int earlier)
{
    return earlier * fmin(LAUNCH_GAP, LAUNCH_TIME / word_count(walk->moving));
}

static double landing_time(const Walkthrough *walk)
{
    const double last = launch_time(walk, word_count(walk->moving) - 1);
    return walk->moved_at + (last + FLIGHT_TIME + LANDING_TIME) / speed(walk);
}

static bool is_only_looked_at(const Walkthrough *walk)
{
    return walkthrough_stage(walk)->step_count == 0;
}

/* The lesson waits wherever there is something to understand. */
static void advance(Walkthrough *walk, StepSet steps)
{
    walk->at = deck_advance(walk->deck, walk->at, steps);
    walk->moving = 0;
    walk->landed_at = walk->now;
    if (deck_is_at_end(walk->deck, walk->at) || (walk->exercise && is_only_looked_at(walk)))
        walk->playing = false;
}

static void take(Walkthrough *walk, StepSet steps)
{
    walk->moving = steps;
    walk->moved_at = walk->now;
    if (steps == 0 || !walk->animated)
        advance(walk, steps);
}

static void interrupt(Walkthrough *walk)
{
    walk->now = clock_now();
    walk->playing = walk->strayed = false;
    if (walk->moving)
        advance(walk, walk->moving);
}

void walkthrough_step(Walkthrough *walk)
{
    const int stage = walk->at.stage;
    interrupt(walk);
    const bool has_unread_words = walk->at.stage != stage;
    if (!has_unread_words)
        take(walk, deck_next_steps(walk->deck, walk->at));
}

void walkthrough_touch(Walkthrough *walk, int card)
{
    const bool was_moving = walk->moving != 0;
    const int stage = walk->at.stage;
    interrupt(walk);
    if (walk->at.stage != stage)
        return; /* the click was meant for cards that have since changed */
    const StepSet step = deck_step_of_card(walk->deck, walk->at, card);
    if (step)
        take(walk, step);
    else
        walk->strayed = !was_moving && !is_only_looked_at(walk);
}

void walkthrough_undo(Walkthrough *walk)
{
    interrupt(walk);
    walk->at = deck_retreat(walk->deck, walk->at);
}

void walkthrough_restart(Walkthrough *walk)
{
    interrupt(walk);
    walk->at = (Bookmark){0};
}

void walkthrough_play(Walkthrough *walk, bool playing)
{
    interrupt(walk);
    walk->playing = playing;
    walk->landed_at = -NEVER;
}

static double next_move_time(const Walkthrough *walk)
{
    if (!walk->animated)
        return -NEVER;
    return walk->landed_at + (is_only_looked_at(walk) ? READING_TIME : REST_TIME / speed(walk));
}

void walkthrough_follow(Walkthrough *walk, bool animated, double now)
{
    walk->animated = animated;
    walk->now = now;
    if (walk->moving && now >= landing_time(walk))
        advance(walk, walk->moving);
    while (walk->playing && !walk->moving && now >= next_move_time(walk))
        take(walk, deck_next_steps(walk->deck, walk->at));
}

double walkthrough_wake_time(const Walkthrough *walk)
{
    if (walk->moving)
        return walk->now + FRAME_TIME;
    return walk->playing ? next_move_time(walk) : NEVER;
}

Motion walkthrough_motion(const Walkthrough *walk, int step)
{
    if (!(walk->moving >> step & 1))
        return (Motion){0, 0};
    const int earlier = word_count(walk->moving & (((StepSet)1 << step) - 1));
    const double time = (walk->now - walk->moved_at) * speed(walk) - launch_time(walk, earlier);
    return (Motion){CLAMP(time / FLIGHT_TIME, 0, 1),
                    CLAMP((time - FLIGHT_TIME) / LANDING_TIME, 0, 1)};
}

MovingRows moving_rows_new(const Walkthrough *walk)
{
    const Stage *stage = walkthrough_stage(walk);
    MovingRows rows = {deck_rows(walk->deck, walk->at)};
    rows.after = matrix_clone(&rows.before);
    for (int i = 0; i < stage->step_count; i++) {
        const RowStep step = stage->steps[i];
        if (!(walk->moving >> i & 1))
            continue;
        matrix_apply(&rows.after, step);
        rows.motions[step.row] = walkthrough_motion(walk, i);
        if (step.kind == ROW_SWAP)
            rows.motions[step.other] = rows.motions[step.row];
    }
    return rows;
}

void moving_rows_free(MovingRows *rows)
{
    matrix_free(&rows->before);
    matrix_free(&rows->after);
}
