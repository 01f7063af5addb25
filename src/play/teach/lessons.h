/* The lessons, as boards and words. A lesson has a few exercises, each on a classic board of its
 * own, and an exercise has a few tasks. What to press is always computed: see play/teach/tutor.h.
 */
#ifndef PLAY_TEACH_LESSONS_H
#define PLAY_TEACH_LESSONS_H

#include "rules/puzzle.h"

enum { LESSON_COUNT = 6, MAX_EXERCISES = 3, MAX_TASKS = 3 };

/* It has only a title and a summary here: see play/teach/card_lesson.h. */
enum { CARD_LESSON = 5 };

typedef enum {
    TASK_PRESS,    /* the task's own cell */
    TASK_TRY,      /* any three presses */
    TASK_ROW,      /* chase one row down */
    TASK_CHASE,    /* chase them all down */
    TASK_CALL,     /* what the bottom row calls for */
    TASK_QUIET,    /* a quiet pattern */
    TASK_SHORTEST, /* the shortest solution */
} TaskKind;

typedef struct {
    TaskKind kind;
    bool unmarked; /* the player finds the presses alone */
    const char *words;
    const char *cell;
} LessonTask;

/* What stays in sight during an exercise. */
typedef enum {
    AID_NONE,
    AID_TABLE,   /* the chase table */
    AID_SWAP,    /* the presses of a chase, and the quiet pattern that shortens them */
    AID_WITNESS, /* the proof that there is no solution */
} Aid;

typedef struct {
    const char *rows;
    LessonTask tasks[MAX_TASKS]; /* as far as they have words */
    const char *conclusion;
    Aid aid;
    bool scored; /* moves and par are in sight */
} Exercise;

typedef struct {
    const char *title, *summary;
    Exercise exercises[MAX_EXERCISES]; /* as far as they have rows */
} Lesson;

extern const Lesson lessons[LESSON_COUNT];

int lesson_length(int lesson);

static inline const Exercise *lesson_exercise(int lesson, int number)
{
    return &lessons[lesson].exercises[number];
}

/* The exercise whose result says that the lesson is done. */
static inline int lesson_last_exercise(int lesson)
{
    return MAX(lesson_length(lesson) - 1, 0);
}

Puzzle exercise_puzzle(const Exercise *exercise);

#endif
