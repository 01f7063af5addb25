/* Who wins a position, by a memoised search over graphs. */
#ifndef STONES_SEARCH_H
#define STONES_SEARCH_H

#include "stones/memo.h"

typedef struct {
    Memo *memo;
    uint64_t positions; /* worked out so far */
    /* If set, called now and then with the count above. Returning false abandons the search. */
    bool (*go_on)(void *context, uint64_t positions);
    void *context;
    bool abandoned; /* and then no result means anything */
} Search;

/* Whether the player to move wins. Facing no stones is a win: the other took the last. */
bool search_wins(Search *search, Stones position);

/* Lists up to `limit` winning moves, and returns how many it found. */
size_t search_winning_moves(Search *search, Stones position, Stones *moves, size_t limit);

#endif
