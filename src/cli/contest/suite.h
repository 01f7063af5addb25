/* The boards that check tries. They come in stages, one for each size and small ones first, so
 * that the first failure is on a board that one can think about. */
#ifndef CLI_CONTEST_SUITE_H
#define CLI_CONTEST_SUITE_H

#include "cli/options.h"

typedef struct {
    Puzzle *puzzles;
    size_t count, capacity;
    bool also_for_any; /* to be tried again when any solution will do */
} Stage;

/* Both are only lent. */
typedef struct {
    const Options *options;
    const Puzzle *given; /* the input's, or else a dark one with the rules of the flags */
} Suite;

/* Whether the user has said anything of the rules. */
bool suite_is_narrowed(const Suite *suite);

size_t suite_stage_count(const Suite *suite);
Stage suite_stage(const Suite *suite, size_t index);
void stage_free(Stage *stage);

#endif
