/* SplitMix64. The same seed gives the same numbers on every machine; `--seed` relies on it. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include "base/basics.h"

typedef struct {
    uint64_t state;
} Random;

/* Spreads every bit of the value over the whole result. Also serves as a hash. */
static inline uint64_t scramble(uint64_t value)
{
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

static inline uint64_t random_next(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    return scramble(random->state);
}

/* The bound is positive, and so far below 2^64 that the remainder's bias does not matter. */
static inline size_t random_below(Random *random, size_t bound)
{
    return bound > 1 ? (size_t)(random_next(random) % bound) : 0;
}

/* Differs from run to run. */
uint64_t random_seed(void);

#endif
