#include "gf2/polynomial.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static size_t used_words(const Polynomial *polynomial)
{
    return words_for((size_t)polynomial->degree + 1);
}

Polynomial polynomial_new(int room)
{
    /* A shifted addend carries into the word after its last, even if it carries only zeros. */
    return (Polynomial){allocate(words_for((size_t)room + 1) + 1, sizeof(Word)), -1};
}

void polynomial_free(Polynomial *polynomial)
{
    free(polynomial->words);
}

void polynomial_clear(Polynomial *polynomial)
{
    memset(polynomial->words, 0, used_words(polynomial) * sizeof(Word));
    polynomial->degree = -1;
}

void polynomial_add_term(Polynomial *sum, int power)
{
    bit_add(sum->words, (size_t)power, true);
    polynomial_find_degree(sum, MAX(sum->degree, power));
}

void polynomial_add_shifted(Polynomial *sum, const Polynomial *addend, int power)
{
    if (addend->degree < 0)
        return;
    bits_add_shifted(sum->words + power / WORD_BITS, addend->words, used_words(addend) + 1,
                     power % WORD_BITS);
    polynomial_find_degree(sum, MAX(sum->degree, addend->degree + power));
}

/* Moves bit i of the lower half to bit 2i. */
static Word spread_bits(Word word)
{
    word &= low_bits(32);
    word = (word | word << 16) & 0x0000FFFF0000FFFFU;
    word = (word | word << 8) & 0x00FF00FF00FF00FFU;
    word = (word | word << 4) & 0x0F0F0F0F0F0F0F0FU;
    word = (word | word << 2) & 0x3333333333333333U;
    return (word | word << 1) & 0x5555555555555555U;
}

/* Modulo 2 the mixed terms of a square cancel, so each x^i simply becomes x^2i. */
void polynomial_square(Polynomial *polynomial)
{
    for (size_t at = used_words(polynomial); at-- > 0;) {
        const Word word = polynomial->words[at];
        polynomial->words[2 * at + 1] = spread_bits(word >> 32);
        polynomial->words[2 * at] = spread_bits(word);
    }
    if (polynomial->degree > 0)
        polynomial->degree *= 2;
}

void polynomial_reduce(Polynomial *polynomial, const Polynomial *divisor)
{
    while (polynomial->degree >= divisor->degree)
        polynomial_add_shifted(polynomial, divisor, polynomial->degree - divisor->degree);
}

int polynomial_lowest_power(const Polynomial *polynomial)
{
    return (int)bits_select(polynomial->words, 0);
}

int polynomial_common_degree(Polynomial *a, Polynomial *b)
{
    while (b->degree >= 0) {
        polynomial_reduce(a, b);
        Polynomial *remainder = a;
        a = b;
        b = remainder;
    }
    return a->degree;
}
