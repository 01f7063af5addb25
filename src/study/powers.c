#include "study/powers.h"

#include "base/string.h"

#include <math.h>

int least_factor(int number)
{
    int factor = 2;
    while (number % factor != 0)
        factor++;
    return factor;
}

SpanSize powers_times(SpanSize number, int base, int exponent)
{
    for (int prime = 2; base > 1; prime++)
        for (; base % prime == 0; base /= prime)
            number.exponent[prime] += exponent;
    return number;
}

SpanSize powers_over(SpanSize number, SpanSize divisor)
{
    for (int prime = 2; prime < MAX_MODULUS; prime++)
        number.exponent[prime] -= divisor.exponent[prime];
    return number;
}

double powers_value(SpanSize number)
{
    double value = 1;
    for (int prime = 2; prime < MAX_MODULUS; prime++)
        for (int i = 0; i < number.exponent[prime] && isfinite(value); i++)
            value *= prime;
    return value;
}

void powers_spell(SpanSize number, char text[POWERS_TEXT_SIZE])
{
    text[0] = '\0';
    for (int prime = 2; prime < MAX_MODULUS; prime++)
        if (number.exponent[prime] > 0)
            append_text(text, POWERS_TEXT_SIZE, "%s%d^%d", *text ? " * " : "", prime,
                        number.exponent[prime]);
    if (!*text)
        put_text(text, POWERS_TEXT_SIZE, "1");
}

void powers_describe(SpanSize number, char text[POWERS_TEXT_SIZE])
{
    if (powers_value(number) <= 1e6)
        put_text(text, POWERS_TEXT_SIZE, "%.0f", powers_value(number));
    else
        powers_spell(number, text);
}
