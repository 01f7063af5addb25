#include "engine/wazir.h"

/* Two neighbours in the sequence. */
typedef struct {
    Polynomial previous, current;
} Pair;

/* Multiplies by x or by x + 1, with the help of a spare polynomial that is 0 before and after. */
static void multiply(Polynomial *polynomial, Argument argument, Polynomial *spare)
{
    polynomial_add_shifted(spare, polynomial, 1);
    if (argument == AT_X)
        polynomial_clear(polynomial);
    polynomial_add_shifted(polynomial, spare, 0);
    polynomial_clear(spare);
}

/* f_(n-1) and f_n. Each bit of n, from the highest, doubles the index so far, m:
 *
 *     f_(2m-1) = x f_(m-1)^2      f_2m = f_(m-1)^2 + f_m^2      f_(2m+1) = x f_m^2 */
static Pair find_pair(int n, Argument argument)
{
    Pair pair = {polynomial_new(n), polynomial_new(n)};
    Polynomial spare = polynomial_new(n);
    polynomial_add_term(&pair.current, 0);
    for (int bit = word_highest((Word)n | 1); bit >= 0; bit--) {
        polynomial_square(&pair.previous);
        polynomial_square(&pair.current);
        if (n >> bit & 1) {
            polynomial_add_shifted(&pair.previous, &pair.current, 0);
            multiply(&pair.current, argument, &spare);
        } else {
            polynomial_add_shifted(&pair.current, &pair.previous, 0);
            multiply(&pair.previous, argument, &spare);
        }
    }
    polynomial_free(&spare);
    return pair;
}

Polynomial wazir_polynomial(int n, Argument argument)
{
    Pair pair = find_pair(n, argument);
    polynomial_free(&pair.previous);
    return pair.current;
}

/* By the rules above, f_n is the square of this if n is even, and x times that if n is odd. */
static Polynomial find_root(int n, Argument argument)
{
    Pair pair = find_pair(n / 2, argument);
    if (n % 2 == 0)
        polynomial_add_shifted(&pair.current, &pair.previous, 0);
    polynomial_free(&pair.previous);
    return pair.current;
}

/* Whether f_side(x) has a factor x beside its square, and f_other(x + 1) has one left to match. */
static bool shares_odd_factor(int side, int other)
{
    if (side % 2 == 0)
        return false;
    Polynomial own = find_root(side, AT_X), others = find_root(other, AT_X_PLUS_1);
    const bool shared = polynomial_lowest_power(&others) > polynomial_lowest_power(&own);
    polynomial_free(&own);
    polynomial_free(&others);
    return shared;
}

/* The degree of the greatest common divisor of f_width(x) and f_height(x + 1). Their roots are half
 * as long, so Euclid's algorithm takes a quarter of the time on those. */
int wazir_nullity(int width, int height)
{
    Polynomial across = find_root(width, AT_X), down = find_root(height, AT_X_PLUS_1);
    const int common = polynomial_common_degree(&across, &down);
    polynomial_free(&across);
    polynomial_free(&down);
    return 2 * common + shares_odd_factor(width, height) + shares_odd_factor(height, width);
}

static int find_tile_side(int side, int other)
{
    const int nullity = wazir_nullity(side, other);
    for (int tile = 1; tile < side; tile++)
        if ((side + 1) % (tile + 1) == 0 && wazir_nullity(tile, other) == nullity)
            return tile;
    return side;
}

void wazir_shrink_to_tile(int *width, int *height)
{
    *width = find_tile_side(*width, *height);
    *height = find_tile_side(*height, *width);
}
