/* The lessons, as boards and words. A lesson has a few exercises, each on a classic board of its
 * own, and an exercise has a few tasks. What to press is always computed: see play/teach/tutor.h.
 */
#ifndef PLAY_TEACH_LESSONS_H
#define PLAY_TEACH_LESSONS_H

#include "rules/puzzle.h"

enum { LESSON_COUNT = 6, MAX_EXERCISES = 6, MAX_TASKS = 3 };

/* It has only a title and a summary here: see play/teach/card_lesson.h. */
enum { CARD_LESSON = 5 };

typedef enum {
    TASK_PRESS,    /* the task's own cell */
    TASK_TRY,      /* any three presses */
    TASK_ROW,      /* chase one row down */
    TASK_CHASE,    /* chase them all down */
    TASK_CALL,     /* any presses in the top row after which a chase clears the board */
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
enum {
    AID_NONE = 0,
    AID_TABLE = 1,    /* the chase table */
    AID_CHASE = 2,    /* rings on the presses of a chase */
    AID_SWAP = 4,     /* diamonds on the quiet pattern that shortens it */
    AID_PATTERNS = 8, /* pictures of all the quiet patterns */
    AID_WITNESS = 16, /* the proof that there is no solution */
};

typedef struct {
    const char *rows;
    LessonTask tasks[MAX_TASKS]; /* as far as they have words */
    const char *conclusion;
    unsigned aids;
    bool scored;      /* moves and par are in sight */
    bool is_practice; /* the lesson counts as done without it */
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
    int last = MAX(lesson_length(lesson) - 1, 0);
    while (lesson_exercise(lesson, last)->is_practice)
        last--;
    return last;
}

Puzzle exercise_puzzle(const Exercise *exercise);

#endif
