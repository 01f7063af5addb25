#include "modular/least_sum.h"

#include "base/memory.h"
#include "modular/branch.h"
#include "modular/guesser.h"

#include <stdlib.h>

/* Takes turns at the parts: once each, or until the watch expires. */
static void guess(Part *parts, size_t count, bool once, const Watch *watch)
{
    Guesser *guessers = allocate(count, sizeof *guessers);
    for (size_t i = 0; i < count; i++)
        guessers[i] = guesser_new(&parts[i]);
    do {
        for (size_t i = 0; i < count; i++)
            guesser_run(&guessers[i], watch);
    } while (!once && !watch_expired(watch));
    for (size_t i = 0; i < count; i++)
        guesser_free(&guessers[i]);
    free(guessers);
}

/* Returns the first part that it cannot prove; the larger ones are seldom easier. */
static size_t prove(Part *parts, size_t first, size_t count, Effort effort, const Watch *watch)
{
    while (first < count && branch_search(&parts[first], effort, watch))
        first++;
    return first;
}

bool span_lighten(const Span *span, Digit *vector, const Watch *watch)
{
    if (digits_weight(vector, span->length) == 0)
        return true;
    if (span->partial && watch_expired(watch))
        return false; /* merely splitting a large span would overrun the deadline */
    size_t count;
    Part *parts = parts_split(span, vector, &count);
    size_t proven = prove(parts, 0, count, EFFORT_BRIEF, watch);
    if (proven < count && !watch_expired(watch)) {
        guess(parts + proven, count - proven, true, watch); /* a good bound prunes more */
        proven = prove(parts, proven, count, EFFORT_FULL, watch);
    }
    if (proven < count && watch->keep_trying && !watch_expired(watch))
        guess(parts + proven, count - proven, false, watch);
    parts_free(parts, count);
    return proven == count && !span->partial;
}
