/* Follows a player through an exercise. It keeps no state, and works everything out from the
 * round's steps. So undo and saving work in a lesson as they do elsewhere. */
#ifndef PLAY_TEACH_TUTOR_H
#define PLAY_TEACH_TUTOR_H

#include "play/round.h"
#include "play/teach/lessons.h"

/* Cells of the classic board, a bit for each in reading order. */
typedef uint32_t CellSet;

static inline CellSet cell_set_of(Cell cell)
{
    return (CellSet)1 << (cell.y * CLASSIC_SIDE + cell.x);
}

typedef struct {
    const Exercise *exercise; /* NULL outside the lessons */
    const LessonTask *task;   /* NULL once all are done */
    CellSet next;             /* what to press now */
    CellSet strays;           /* presses that the task did not call for */
    CellSet rings, diamonds;  /* of the exercise's aid */
    int lit_diamonds;
    int extra_moves;    /* over par, once an exercise that aims at par is done */
    bool cleared_early; /* the board is dark, with tasks undone */
} Tutor;

Tutor tutor_follow(const Round *round);

enum { CLASSIC_QUIET_PATTERNS = 3 };

/* Counting from 1. */
CellSet tutor_quiet_pattern(int number);

void cell_set_to_board(CellSet set, Board *board);

#endif
