#include "gf2/congruence.h"

/* Leaves the remainder of the products. The factors get the same steps, and so keep track. */
static void reduce(Multiple *multiple, const Multiple *divisor)
{
    while (multiple->product.degree >= divisor->product.degree) {
        const int power = multiple->product.degree - divisor->product.degree;
        polynomial_add_shifted(&multiple->product, &divisor->product, power);
        polynomial_add_shifted(&multiple->factor, &divisor->factor, power);
    }
}

Congruence congruence_new(Polynomial g, Polynomial f)
{
    polynomial_reduce(&g, &f);
    Multiple larger = {polynomial_new(f.degree), f};
    Multiple smaller = {polynomial_new(f.degree), g};
    polynomial_add_term(&smaller.factor, 0);

    while (smaller.product.degree >= 0) {
        reduce(&larger, &smaller);
        const Multiple remainder = larger;
        larger = smaller;
        smaller = remainder;
    }
    polynomial_free(&smaller.product);
    return (Congruence){.least = larger, .quiet = smaller.factor};
}

void congruence_free(Congruence *congruence)
{
    polynomial_free(&congruence->least.factor);
    polynomial_free(&congruence->least.product);
    polynomial_free(&congruence->quiet);
}

bool congruence_solve(const Congruence *congruence, Multiple *wanted)
{
    polynomial_clear(&wanted->factor);
    reduce(wanted, &congruence->least);
    if (wanted->product.degree >= 0)
        return false;
    polynomial_reduce(&wanted->factor, &congruence->quiet);
    return true;
}
