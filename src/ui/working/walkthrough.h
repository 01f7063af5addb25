/* A way through a deck, in time: where it stands, which steps are in the air, and what is due. */
#ifndef UI_WORKING_WALKTHROUGH_H
#define UI_WORKING_WALKTHROUGH_H

#include "play/teach/card_lesson.h"

/* Starts out zeroed. */
typedef struct {
    Deck *deck;
    const CardExercise *exercise; /* NULL outside the lesson */
    Bookmark at;
    StepSet moving; /* on their way from there */
    bool animated, playing;
    bool strayed; /* the last click was on a card that had no step */
    double now, moved_at, landed_at;
} Walkthrough;

/* How far a step has come. Both run from 0 to 1, one after the other. */
typedef struct {
    double flight, landing;
} Motion;

/* The rows before and after the steps that are moving. */
typedef struct {
    Matrix before, after;
    Motion motions[MAX_CARDS + 1]; /* of the step that changes each row */
} MovingRows;

static inline const Stage *walkthrough_stage(const Walkthrough *walk)
{
    return &walk->deck->stages[walk->at.stage];
}

/* Takes over the deck, which may be NULL, and frees the last one. */
void walkthrough_begin(Walkthrough *walk, Deck *deck, const CardExercise *exercise);

/* Each of these first lands what is moving. */
void walkthrough_step(Walkthrough *walk);
void walkthrough_touch(Walkthrough *walk, int card);
void walkthrough_undo(Walkthrough *walk);
void walkthrough_restart(Walkthrough *walk);

void walkthrough_play(Walkthrough *walk, bool playing);

/* Does what is due by now. */
void walkthrough_follow(Walkthrough *walk, bool animated, double now);

/* NEVER once everything has come to rest. */
double walkthrough_wake_time(const Walkthrough *walk);

/* Zero for a step that is not moving. */
Motion walkthrough_motion(const Walkthrough *walk, int step);

MovingRows moving_rows_new(const Walkthrough *walk);
void moving_rows_free(MovingRows *rows);

#endif
