/* Information-set decoding: finds light vectors in a coset too large to search, proving nothing. */
#ifndef GF2_SHORTEST_DECODER_H
#define GF2_SHORTEST_DECODER_H

#include "gf2/shortest/coset.h"
#include "gf2/watch.h"

typedef struct {
    Coset coset;
    Grid basis;  /* a copy, reduced over ever new pivots */
    Word *probe; /* the vector of the coset that is zero at the pivots */
    Word *trial;
    size_t weight; /* of the coset's vector */
    Random random;
} Decoder;

Decoder decoder_new(const Coset *coset);
void decoder_free(Decoder *decoder);

/* Does a fixed amount of work, some tens of milliseconds' worth, unless the watch expires.
 * Returns whether the vector became lighter. */
bool decoder_run(Decoder *decoder, const Watch *watch);

#endif
