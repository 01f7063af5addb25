/* The equation g t = r modulo f, for polynomials over GF(2). Euclid's algorithm is run once on g
 * and f, and then gives t for any r. */
#ifndef GF2_CONGRUENCE_H
#define GF2_CONGRUENCE_H

#include "gf2/polynomial.h"

/* Some t, and its product with g, modulo f. */
typedef struct {
    Polynomial factor, product;
} Multiple;

typedef struct {
    Multiple least;   /* its product is the greatest common divisor of g and f */
    Polynomial quiet; /* the least t above 0 with g t = 0. It divides all the others. */
} Congruence;

/* Takes over both. f must not be 0. */
Congruence congruence_new(Polynomial g, Polynomial f);
void congruence_free(Congruence *congruence);

/* How many independent t of a lower degree than f have g t = 0. */
static inline int congruence_nullity(const Congruence *congruence)
{
    return congruence->least.product.degree;
}

/* Given r as the product, which it uses up, sets the factor to the t of the least degree. False if
 * there is none. r has a lower degree than f, and the factor needs room for twice that of f. */
bool congruence_solve(const Congruence *congruence, Multiple *wanted);

#endif
