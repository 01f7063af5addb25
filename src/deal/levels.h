/* The packs of levels. In each, the par climbs from one press and never falls. */
#ifndef DEAL_LEVELS_H
#define DEAL_LEVELS_H

#include "rules/puzzle.h"

enum { LEVEL_COUNT = 25, PACK_NOTE_SIZE = 64 };

/* The first packs are those of the named pieces, in their order. Saved progress names a pack by its
 * number, so a new one goes at the end. */
enum {
    PACK_CLASSIC = 0,
    PACK_TANGLES = NAMED_PIECES,
    PACK_ISLANDS,
    PACK_HONEYCOMB,
    PACK_2000,
    PACK_CUBE,
    PACK_COUNT
};

const char *pack_title(int pack);

/* What is particular to it, in one line. */
void pack_describe(int pack, char text[PACK_NOTE_SIZE]);

/* What a press does, for a list: a picture as in ui/paint/look.h or, where that is NULL, a board.
 * The caller frees the board. */
const char *pack_picture(int pack);
Puzzle pack_move(int pack);

/* `level` counts from 1. The caller frees the puzzle. */
Puzzle level_puzzle(int pack, int level);

#endif
