/* Polynomials over GF(2): bit i is the coefficient of x^i. Each keeps the room that it was made
 * with, and no result may outgrow that. */
#ifndef GF2_POLYNOMIAL_H
#define GF2_POLYNOMIAL_H

#include "gf2/bits.h"

typedef struct {
    Word *words;
    int degree; /* -1 for the polynomial 0 */
} Polynomial;

/* The polynomial 0, with room for this degree. */
Polynomial polynomial_new(int room);
void polynomial_free(Polynomial *polynomial);

void polynomial_clear(Polynomial *polynomial);

/* Finds the degree again, after the words up to that of x^most were written directly. */
static inline void polynomial_find_degree(Polynomial *polynomial, int most)
{
    int at = most / WORD_BITS;
    while (at > 0 && polynomial->words[at] == 0)
        at--;
    const Word top = polynomial->words[at];
    polynomial->degree = top ? at * WORD_BITS + word_highest(top) : -1;
}

/* Adds x^power. */
void polynomial_add_term(Polynomial *sum, int power);

/* Adds x^power times another polynomial. */
void polynomial_add_shifted(Polynomial *sum, const Polynomial *addend, int power);

void polynomial_square(Polynomial *polynomial);

/* Leaves the remainder. The divisor must not be 0. */
void polynomial_reduce(Polynomial *polynomial, const Polynomial *divisor);

/* How often x divides it. It must not be 0. */
int polynomial_lowest_power(const Polynomial *polynomial);

/* The degree of their greatest common divisor, by Euclid's algorithm, which uses up both. */
int polynomial_common_degree(Polynomial *a, Polynomial *b);

#endif
