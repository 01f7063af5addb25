/* The next thing that a person would do, on a plain Wazir rectangle: see study/chase_table.h. */
#ifndef PLAY_TEACH_COACH_H
#define PLAY_TEACH_COACH_H

#include "rules/puzzle.h"

typedef enum {
    TIP_NONE,  /* the board is solved, or has no solution */
    TIP_CHASE, /* under the highest lights that are wrong */
    TIP_CALL,  /* in the top row, as the bottom row calls for */
} TipKind;

/* Presses in one row, with bit x for column x. */
typedef struct {
    TipKind kind;
    int row;
    Word presses;
    bool begun; /* some are made, and these are the rest */
} Tip;

static inline bool tip_is_done(const Tip *tip)
{
    return tip->kind != TIP_NONE && tip->presses == 0;
}

bool coach_knows(const Rules *rules);

Tip coach_tip(const Puzzle *puzzle);

/* "a5, b5 and d5", or "a5 and 11 more" where there are more than `most`. */
void name_presses(const Rules *rules, int row, Word presses, int most, char *text, size_t size);

#endif
