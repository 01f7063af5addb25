/* How people solve the plain Wazir: chase the lights down by pressing under each one, look up the
 * bottom row that is left, press what it calls for in the top row, and chase again. A row is a
 * word with bit x for column x, so a board may be 64 wide. */
#ifndef STUDY_CHASE_TABLE_H
#define STUDY_CHASE_TABLE_H

#include "gf2/grid.h"

enum { CHASE_TEXT_SIZE = WORD_BITS + 1 };

typedef struct {
    Word bottom; /* lights left by a chase */
    Word top;    /* presses with which the next chase leaves none */
} ChaseRow;

typedef struct {
    int width, rank;
    /* Each solvable bottom row is a sum of the first `rank`, whose leftmost lights stand from left
     * to right and are in no other. The rest have a dark bottom: they begin quiet patterns. */
    ChaseRow rows[WORD_BITS];
    Word settled[WORD_BITS]; /* for each of the rest, the presses in no row from there on */
} ChaseTable;

ChaseTable chase_table(int width, int height);

/* Sets `top` to the fewest presses that this bottom row calls for, always the same ones. False if
 * there are none, and so the board has no solution. */
bool chase_look_up(const ChaseTable *table, Word bottom, Word *top);

/* The sum of the basic bottom rows that the bits of `choice` name, with its fewest presses. The
 * choices 1 to 2^rank - 1 give the whole table. */
ChaseRow chase_entry(const ChaseTable *table, Word choice);

/* Writes a row as "x...x", and returns `text`. */
const char *chase_spell(const ChaseTable *table, Word row, char text[CHASE_TEXT_SIZE]);

#endif
