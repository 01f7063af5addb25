#include "modular/span.h"

#include <stdlib.h>

void span_free(Span *span)
{
    free(span->orders);
    free(span->generators);
    *span = (Span){0};
}

/* An odometer. A generator that has been added as often as its order has cancelled itself. */
bool span_next(const Span *span, Digit *counter, Digit *vector)
{
    for (int i = 0; i < span->count; i++) {
        digits_add(vector, span_generator(span, i), 1, span->length, span->modulus);
        if (++counter[i] < span->orders[i])
            return true;
        counter[i] = 0;
    }
    return false;
}

size_t span_weigh(const Span *span, const Digit *vector)
{
    if (!span->both_ways)
        return digits_weight(vector, span->length);
    size_t weight = 0;
    for (size_t i = 0; i < span->length; i++)
        weight += (size_t)digit_both_ways(vector[i], span->modulus);
    return weight;
}
