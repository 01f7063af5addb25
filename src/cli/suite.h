/* The boards that check tries. They come in rounds, one for each size and small ones first, so
 * that the first failure is on a board that one can think about. */
#ifndef CLI_SUITE_H
#define CLI_SUITE_H

#include "cli/options.h"

typedef struct {
    Puzzle *puzzles;
    size_t count, capacity;
    bool also_for_any; /* to be tried again when any solution will do */
} Round;

size_t suite_round_count(const Options *options);
Round suite_round(const Options *options, size_t index);
void round_free(Round *round);

#endif
