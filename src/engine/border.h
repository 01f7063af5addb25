/* The equations that a sweep leaves: which presses in the border, once chased, toggle which cells
 * of the rim. There are two ways to solve them, with the same results to the bit. Each begins its
 * own struct with a Border. */
#ifndef ENGINE_BORDER_H
#define ENGINE_BORDER_H

#include "engine/sweep.h"

typedef struct Border Border;

/* A cell of the border is free if earlier ones can do to the rim what it does. */
struct Border {
    int nullity; /* the number of free cells */

    /* Finds the presses that toggle `rim` and use no free cell. False if there are none. */
    bool (*solve)(Border *border, const Word *rim, Word *presses);

    /* Finds the presses that toggle nothing, and use free cell i if bit i of `choice` is set. */
    void (*find_quiet)(Border *border, const Word *choice, Word *presses);

    void (*free)(Border *border);
};

/* For any sweep that forces something, in cubic time. */
Border *border_by_matrix(const Sweep *sweep);

/* For the plain Wazir, in quadratic time. */
Border *border_by_polynomials(int width, int height);

#endif
