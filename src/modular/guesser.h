/* Finds light sums in a part that is too large to search, proving nothing. */
#ifndef MODULAR_GUESSER_H
#define MODULAR_GUESSER_H

#include "base/random.h"
#include "modular/part.h"

typedef struct {
    Part *part;
    Span rows;      /* the generators, reduced over ever new pivots; they have no orders */
    Digit *probe;   /* a sum that is zero at most of the pivots */
    Digit *walker;  /* a sum that no one row makes lighter */
    size_t *places; /* room for a list */
    Digit *trial;
    Random random;
} Guesser;

Guesser guesser_new(Part *part);
void guesser_free(Guesser *guesser);

/* Does a fixed amount of work, some tens of milliseconds' worth, unless the watch expires. */
void guesser_run(Guesser *guesser, const Watch *watch);

#endif
