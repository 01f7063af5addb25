/* The fewest of some words that add up to a target. */
#ifndef GF2_SUBSET_SUM_H
#define GF2_SUBSET_SUM_H

#include "gf2/bits.h"
#include "gf2/watch.h"

/* Sets bit i of `chosen`, which starts as zeros, for each term i that it takes. False if there are
 * no such terms, or if the watch expires or the sums of half as many outgrow about 100 MB. */
bool subset_sum_find(const Word *terms, size_t count, Word target, const Watch *watch,
                     Word *chosen);

#endif
