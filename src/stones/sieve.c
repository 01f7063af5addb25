#include "stones/sieve.h"

#include "base/memory.h"

#include <stdlib.h>

/* Putting stones back makes a larger number, so in counting order a position that nothing has
 * marked is a loser, and everything one move above it is a winner. */
Word *sieve_winners(int side, bool (*go_on)(void *context, double share), void *context)
{
    const Stones full = full_triangle(side);
    Word *winners = allocate(words_for((size_t)full + 1), sizeof(Word));
    Stones lines[2 * MAX_STONES_SIDE];
    for (int line = 0; line < 2 * MAX_STONES_SIDE; line++)
        lines[line] = line_stones(line) & full;

    winners[0] = 1;
    for (Stones position = 1; position <= full; position++) {
        const bool time_to_ask = go_on && position % (1 << 20) == 0;
        if (time_to_ask && !go_on(context, (double)position / (double)full)) {
            free(winners);
            return NULL;
        }
        if (bit_get(winners, (size_t)position))
            continue;
        for (int line = 0; line < 2 * MAX_STONES_SIDE; line++) {
            const Stones gaps = lines[line] & ~position;
            for (Stones back = gaps; back; back = (back - 1) & gaps)
                winners[(position | back) / WORD_BITS] |= (Word)1 << (position | back) % WORD_BITS;
        }
    }
    return winners;
}

uint64_t sieve_count_losers(const Word *winners, int side)
{
    const size_t positions = (size_t)full_triangle(side) + 1;
    return positions - bits_count(winners, words_for(positions));
}

/* Row by row from the top: with k stones above it, a row of n cells has n - k free columns. */
void count_arrangements(int side, uint64_t counts[MAX_STONES_SIDE + 1])
{
    for (int k = 0; k <= MAX_STONES_SIDE; k++)
        counts[k] = k == 0;
    for (int length = 1; length <= side; length++)
        for (int k = length - 1; k >= 0; k--)
            counts[k + 1] += counts[k] * (uint64_t)(length - k);
}
