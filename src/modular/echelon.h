/* Dense equations modulo a prime power. Pivots are taken in rounds: units first, then multiples of
 * the prime, and so on. So each divides all that is left, and elimination needs no inverses. */
#ifndef MODULAR_ECHELON_H
#define MODULAR_ECHELON_H

#include "gf2/watch.h"
#include "modular/digits.h"

typedef struct {
    int prime, modulus;
    int height, width;
    size_t stride;
    /* In the columns of earlier pivots, a row says how many times each was added to it. In the
     * others it holds the echelon form. */
    Digit *digits;
    int *rows, *columns; /* those of the pivots in order, and then the rest */
    int rank;
} Echelon;

/* All zeros. The caller fills in the digits, and then eliminates. */
Echelon echelon_new(int height, int width, int prime, int modulus);
void echelon_free(Echelon *echelon);

/* Returns false if the watch expires first. */
bool echelon_eliminate(Echelon *echelon, const Watch *watch);

/* Returns -1 with a solution. If there is none, returns the index of a null vector of the
 * transpose whose product with the right side is not 0. */
int echelon_solve(const Echelon *echelon, const Digit *right_side, Digit *solution);

/* The matrix has a null vector for each index below its width, and the transpose for each below
 * its height. They generate the kernels, with these orders; that of a unit pivot is just 1. */
int echelon_null_order(const Echelon *echelon, int index);
void echelon_null_vector(const Echelon *echelon, int index, Digit *vector);
void echelon_transposed_null_vector(const Echelon *echelon, int index, Digit *weights);

#endif
