/* Vectors over GF(2), packed 64 entries to a word, lowest bit first. Adding is exclusive or. */
#ifndef GF2_BITS_H
#define GF2_BITS_H

#include "base/basics.h"

typedef uint64_t Word;

enum { WORD_BITS = 64 };

static inline size_t words_for(size_t bits)
{
    return (bits + WORD_BITS - 1) / WORD_BITS;
}

/* The lowest `count` bits, 0 to 64. */
static inline Word low_bits(int count)
{
    return count >= WORD_BITS ? ~(Word)0 : ((Word)1 << count) - 1;
}

/* Spelt out: without POPCNT, the compiler's builtin is a slower library call. */
static inline int word_count(Word word)
{
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return (int)(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

static inline bool word_parity(Word word)
{
    return __builtin_parityll(word);
}

/* The word must not be zero. */
static inline int word_lowest(Word word)
{
    return __builtin_ctzll(word);
}

/* Likewise. */
static inline int word_highest(Word word)
{
    return WORD_BITS - 1 - __builtin_clzll(word);
}

static inline bool bit_get(const Word *bits, size_t index)
{
    return bits[index / WORD_BITS] >> index % WORD_BITS & 1;
}

static inline void bit_add(Word *bits, size_t index, bool value)
{
    bits[index / WORD_BITS] ^= (Word)value << index % WORD_BITS;
}

static inline void bit_set(Word *bits, size_t index, bool value)
{
    bit_add(bits, index, bit_get(bits, index) != value);
}

static inline void bits_add(Word *restrict sum, const Word *restrict addend, size_t words)
{
    for (size_t i = 0; i < words; i++)
        sum[i] ^= addend[i];
}

/* Whether the two share an odd number of ones. */
static inline bool bits_dot(const Word *a, const Word *b, size_t words)
{
    Word shared = 0;
    for (size_t i = 0; i < words; i++)
        shared ^= a[i] & b[i];
    return word_parity(shared);
}

size_t bits_count(const Word *bits, size_t words);

/* The ones in the places where `mask` has none. */
size_t bits_count_outside(const Word *bits, const Word *mask, size_t words);

/* The index of the one that has `rank` ones before it. There must be such a one. */
size_t bits_select(const Word *bits, size_t rank);

/* Adds entry i of `addend` to entry i + shift of `sum`. What falls outside the words is lost. */
static inline void bits_add_shifted(Word *restrict sum, const Word *restrict addend, size_t words,
                                    int shift)
{
    const size_t distance = (size_t)(shift < 0 ? -shift : shift);
    const size_t whole = words == 1 ? 0 : distance / WORD_BITS, part = distance % WORD_BITS;
    if (distance >= words * WORD_BITS)
        return;

    const size_t last = words - whole - 1;
    /* The carry moves in two steps because a shift by 64 is undefined. */
    if (shift >= 0) {
        sum[whole] ^= addend[0] << part;
        for (size_t i = 1; i <= last; i++)
            sum[whole + i] ^= addend[i] << part | addend[i - 1] >> 1 >> (63 - part);
    } else {
        for (size_t i = 0; i < last; i++)
            sum[i] ^= addend[whole + i] >> part | addend[whole + i + 1] << 1 << (63 - part);
        sum[last] ^= addend[words - 1] >> part;
    }
}

/* Clears every entry outside first <= index < end. */
static inline void bits_keep(Word *bits, size_t words, size_t first, size_t end)
{
    for (size_t i = 0; i < words && i * WORD_BITS < first; i++)
        bits[i] &= ~low_bits((int)MIN(first - i * WORD_BITS, WORD_BITS));
    for (size_t i = end / WORD_BITS; i < words; i++)
        bits[i] &= low_bits(i == end / WORD_BITS ? (int)(end % WORD_BITS) : 0);
}

/* Transposes 64 words as a square of bits. */
void bits_transpose(Word block[WORD_BITS]);

/* The rank of so many rows of one word each, which it spoils. */
int words_rank(Word *rows, int count);

#endif
