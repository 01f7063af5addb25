/* Numbers of boards and of solutions, which are huge, as products of powers of small primes. */
#ifndef STUDY_POWERS_H
#define STUDY_POWERS_H

#include "modular/span.h"

enum { POWERS_TEXT_SIZE = 64 };

/* For a number from 2 up. It is the number itself for a prime. */
int least_factor(int number);

/* Multiplies by base^exponent, for a base from 1 to 10. */
SpanSize powers_times(SpanSize number, int base, int exponent);

/* The divisor must divide the number. */
SpanSize powers_over(SpanSize number, SpanSize divisor);

/* Exact up to 2^53, and infinite past the range of a double. */
double powers_value(SpanSize number);

/* "2^4 * 3^3", or "1". */
void powers_spell(SpanSize number, char text[POWERS_TEXT_SIZE]);

/* In digits up to a million, and spelt above that. */
void powers_describe(SpanSize number, char text[POWERS_TEXT_SIZE]);

#endif
