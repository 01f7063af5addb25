/* What polynomials say of the plain Wazir on a board of any size. They are Sutner's:
 *
 *     f_0 = 1,   f_1 = x,   f_(n+1) = x f_n + f_(n-1)
 *
 * src/ALGORITHMS shows how they stand for rows and for the chase. */
#ifndef ENGINE_WAZIR_H
#define ENGINE_WAZIR_H

#include "gf2/polynomial.h"

typedef enum { AT_X, AT_X_PLUS_1 } Argument;

/* f_n(x) or f_n(x + 1), as a new polynomial. */
Polynomial wazir_polynomial(int n, Argument argument);

int wazir_nullity(int width, int height);

/* Copies of a quiet pattern, each the mirror image of the last and with an empty line between them,
 * make a quiet pattern of a larger board. This finds a small tile whose copies give all of them. */
void wazir_shrink_to_tile(int *width, int *height);

#endif
