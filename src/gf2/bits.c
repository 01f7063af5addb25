#include "gf2/bits.h"

size_t bits_count(const Word *bits, size_t words)
{
    size_t count = 0;
    for (size_t i = 0; i < words; i++)
        count += (size_t)word_count(bits[i]);
    return count;
}

size_t bits_count_outside(const Word *bits, const Word *mask, size_t words)
{
    size_t count = 0;
    for (size_t i = 0; i < words; i++)
        count += (size_t)word_count(bits[i] & ~mask[i]);
    return count;
}

size_t bits_select(const Word *bits, size_t rank)
{
    size_t at = 0;
    while (rank >= (size_t)word_count(bits[at]))
        rank -= (size_t)word_count(bits[at++]);
    Word word = bits[at];
    while (rank--)
        word &= word - 1;
    return at * WORD_BITS + (size_t)word_lowest(word);
}

void bits_transpose(Word block[WORD_BITS])
{
    /* Swap the two off-diagonal quarters, then the quarters of every quarter, and so on. */
    Word mask = low_bits(32);
    for (int half = 32; half > 0; half /= 2, mask ^= mask << half) {
        for (int i = 0; i < WORD_BITS; i = (i + half + 1) & ~half) {
            const Word difference = (block[i] >> half ^ block[i + half]) & mask;
            block[i] ^= difference << half;
            block[i + half] ^= difference;
        }
    }
}

int words_rank(Word *rows, int count)
{
    int rank = 0;
    for (int i = 0; i < count; i++) {
        const Word row = rows[i], pivot = row & -row;
        rank += row != 0;
        for (int below = i + 1; below < count; below++)
            rows[below] ^= rows[below] & pivot ? row : 0;
    }
    return rank;
}
