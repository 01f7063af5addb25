/* A position with the triangle forgotten: a bipartite graph, in which each stone joins its row to
 * its column. Reordering the rows or the columns, or swapping the two, gives the same game. */
#ifndef STONES_BIPARTITE_H
#define STONES_BIPARTITE_H

#include "stones/position.h"

enum { BIPARTITE_BATCH = 8 };

typedef struct {
    /* Side 0 has for each row the columns of its stones, and side 1 the other way round. */
    uint16_t lines[2][MAX_STONES_SIDE];
    int size; /* lines from here on are empty; at least STANDARD_SIDE */
} Bipartite;

/* The stones where one line crosses those in `crossing`. */
typedef struct {
    uint8_t side, line;
    uint16_t crossing;
} Take;

#define TAKE_NOTHING ((Take){0, 0, 0})

/* The rows, put in a standard order, a byte each. Equal keys mean the same game, and the same game
 * nearly always has the same key. */
typedef uint64_t GraphKey;

Bipartite bipartite_of(Stones position);

static inline void bipartite_take(Bipartite *graph, Take take)
{
    graph->lines[take.side][take.line] ^= take.crossing;
    for (unsigned rest = take.crossing; rest; rest &= rest - 1)
        graph->lines[!take.side][word_lowest(rest)] ^= (uint16_t)(1 << take.line);
}

/* The keys of what each take leaves, for at most a batch, which costs little more than one. */
void bipartite_keys_after(const Bipartite *graph, const Take *takes, size_t count, GraphKey *keys);
GraphKey bipartite_key(const Bipartite *graph);

#endif
