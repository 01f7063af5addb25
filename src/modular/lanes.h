/* Sixteen digits at a time, in the vector types that gcc and clang share. */
#ifndef MODULAR_LANES_H
#define MODULAR_LANES_H

#include "base/basics.h"

#include <string.h>

enum { LANE_COUNT = 16 };

typedef int8_t Lanes __attribute__((vector_size(LANE_COUNT)));

/* The same bytes in twos, since processors multiply nothing narrower. */
typedef uint16_t LanePairs __attribute__((vector_size(LANE_COUNT)));

INLINED Lanes lanes_load(const uint8_t *digits)
{
    Lanes lanes;
    memcpy(&lanes, digits, sizeof lanes);
    return lanes;
}

INLINED void lanes_store(uint8_t *digits, Lanes lanes)
{
    memcpy(digits, &lanes, sizeof lanes);
}

INLINED bool lanes_are_zero(Lanes lanes)
{
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    return !(halves[0] | halves[1]);
}

/* Takes `amount` from each lane that holds as much. */
INLINED Lanes lanes_wrap(Lanes lanes, int amount)
{
    return lanes - ((lanes > (int8_t)(amount - 1)) & (int8_t)amount);
}

/* The remainders of lanes that hold less than 128, and less than 16 times the modulus. */
INLINED Lanes lanes_reduce(Lanes lanes, int modulus)
{
    lanes = lanes_wrap(lanes_wrap(lanes, 8 * modulus), 4 * modulus);
    return lanes_wrap(lanes_wrap(lanes, 2 * modulus), modulus);
}

#endif
