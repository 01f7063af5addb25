/* Vectors of digits modulo some number, and the sums that a few of them generate. */
#ifndef MODULAR_SPAN_H
#define MODULAR_SPAN_H

#include "modular/digits.h"

/* Taking each generator fewer times than its order gives every sum exactly once. */
typedef struct {
    int modulus;
    size_t length; /* of a vector */
    int count;
    int *orders;
    Digit *generators;
    bool partial;   /* time or room ran out, and some generators are missing */
    bool both_ways; /* a digit weighs its distance from 0, whichever way round is shorter */
} Span;

/* The number of sums, as the powers of the primes 2, 3, 5 and 7: exponent[p] is that of p. */
typedef struct {
    int exponent[MAX_MODULUS];
} SpanSize;

void span_free(Span *span);

static inline Digit *span_generator(const Span *span, int index)
{
    return span->generators + (size_t)index * span->length;
}

/* The weight of a vector of the span's length. */
size_t span_weigh(const Span *span, const Digit *vector);

/* Steps through all the sums, added to `vector`. `counter` has a digit for each generator and
 * starts as zeros. After the last sum it returns false, with both as they were at the start:
 *     do use(vector); while (span_next(span, counter, vector)); */
bool span_next(const Span *span, Digit *counter, Digit *vector);

#endif
