/* The exact search of a coset, a block of vectors at a time and on every core. */
#ifndef GF2_WALSH_H
#define GF2_WALSH_H

#include "gf2/coset.h"
#include "gf2/watch.h"

enum {
    WALSH_MIN_DIMENSION = 7,
    WALSH_MAX_DIMENSION = 48, /* hours on a desktop; beyond it, guessing serves better */
};

/* Leaves the lightest vector seen in the coset's, and returns whether it saw them all. It gives
 * up as soon as its pace shows that it would miss the deadline. */
bool walsh_search(const Coset *coset, const Watch *watch);

#endif
