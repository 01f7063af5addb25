/* Vectors of numbers modulo 2 to 10, a byte for each. */
#ifndef MODULAR_DIGITS_H
#define MODULAR_DIGITS_H

#include "base/basics.h"

enum { MAX_MODULUS = 10 };

typedef uint8_t Digit; /* less than the modulus */

/* Adds `times` times the addend, for `times` from 0 to the modulus. */
void digits_add(Digit *sum, const Digit *addend, int times, size_t length, int modulus);

/* Takes digits of a larger modulus to this one. They may stay in their place. */
void digits_reduce(Digit *remainders, const Digit *digits, size_t length, int modulus);

int digits_dot(const Digit *a, const Digit *b, size_t length, int modulus);

/* The plain sum of the digits. */
size_t digits_weight(const Digit *digits, size_t length);

/* What a digit costs if it may also be reached by counting down from 0. */
static inline int digit_both_ways(int digit, int modulus)
{
    return MIN(digit, modulus - digit);
}

/* How many times `step` must be added to `from` to make `to`, or -1 if it never does. */
int digit_steps(int from, int to, int step, int modulus);

/* How many times the digit must be taken to make 0. */
int digit_order(int digit, int modulus);

#endif
