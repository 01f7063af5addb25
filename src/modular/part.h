/* Generators that share no place with any others, so that they can be searched alone. */
#ifndef MODULAR_PART_H
#define MODULAR_PART_H

#include "gf2/watch.h"
#include "modular/span.h"

typedef struct {
    Span span;    /* on the part's own places, and then zeros up to whole lanes */
    Digit *start; /* the vector there, as it first was */
    int *places;
    size_t place_count;
    Digit *vector; /* the whole, which all the parts share */
    size_t weight; /* of the vector, on these places */
} Part;

/* Returns the parts, those with the fewest generators first. */
Part *parts_split(const Span *span, Digit *vector, size_t *count);
void parts_free(Part *parts, size_t count);

/* Puts these digits in the part's places of the vector. */
void part_adopt(Part *part, const Digit *digits, const Watch *watch);

#endif
