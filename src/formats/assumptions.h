/* Nothing is assumed in silence: a reader lists here whatever it had to decide for itself. */
#ifndef FORMATS_ASSUMPTIONS_H
#define FORMATS_ASSUMPTIONS_H

#include "base/basics.h"

typedef enum {
    ASSUMED_LIT,        /* which symbol is lit */
    ASSUMED_STATES,     /* their number, from a comment, a title or a foreign key */
    ASSUMED_RULE,       /* another rule from one of those */
    ASSUMED_SQUARE,     /* a line was folded into a square */
    ASSUMED_ONE_BOARD,  /* though each row could be a square board */
    ASSUMED_DASHES,     /* a line of dashes is a row */
    ASSUMED_PREFIX,     /* what begins every row is no part of it */
    ASSUMED_LABELS,     /* they differ from our names of cells */
    ASSUMED_HEADER,     /* the first line of an edge list is no edge */
    ASSUMED_NO_HEADER,  /* or it is one, though it might not be */
    ASSUMED_NEIGHBOURS, /* a line with a colon is a vertex and its neighbours */
    ASSUMED_UNAPPLIED,  /* code round a list does not change it */
    ASSUMED_SKIPPED,    /* text was not understood */
    ASSUMPTION_KINDS
} AssumptionKind;

enum { DETAIL_SIZE = 160, TOLD_SIZE = 640 };

typedef struct {
    size_t counts[ASSUMPTION_KINDS];             /* 0 for what was not assumed */
    char details[ASSUMPTION_KINDS][DETAIL_SIZE]; /* of the first few of each kind */
    char result[DETAIL_SIZE];                    /* what was read: "a board of 3x3, ..." */
    bool lit_guessed;                            /* the other symbol might as well be the lit one */
} Assumptions;

void assumptions_clear(Assumptions *assumptions);
bool assumptions_exist(const Assumptions *assumptions);

/* The detail fills the gap in that kind's sentence; assumptions.c has them all. */
void assume(Assumptions *assumptions, AssumptionKind kind, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* One line that says what was read and how, or "" if nothing was assumed. With `flags`, it names
 * those that would change it. */
void assumptions_tell(const Assumptions *assumptions, bool flags, char notice[TOLD_SIZE]);

#endif
