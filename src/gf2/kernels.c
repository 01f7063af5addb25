/* The portable kernels, which also define what the fast ones must compute. */
#include "gf2/kernels.h"

#include <string.h>

static size_t distance(const Word *a, const Word *b, size_t words)
{
    size_t count = 0;
    for (size_t i = 0; i < words; i++)
        count += (size_t)word_count(a[i] ^ b[i]);
    return count;
}

static void combine(Word *sum, const Word *const *sources, size_t count, size_t lanes)
{
    for (size_t at = 0; at < lanes * LANE_WORDS; at += LANE_WORDS) {
        Word lane[LANE_WORDS] = {0};
        for (size_t i = 0; i < count; i++)
            bits_add(lane, sources[i] + at, LANE_WORDS);
        memcpy(sum + at, lane, sizeof lane);
    }
}

static void extend_table(Word (*sums)[STRIPE_WORDS], size_t count, const Word *row)
{
    memcpy(sums + count, sums, count * sizeof *sums);
    for (size_t i = count; i < 2 * count; i++)
        bits_add(sums[i], row, STRIPE_WORDS);
}

static void add_choices(Word *rows, size_t stride, size_t words, const Word *choices, size_t count,
                        const Tables *tables)
{
    for (size_t row = 0; row < count; row++) {
        if (!choices[row])
            continue;
        Word total[STRIPE_WORDS] = {0};
        for (int table = 0; table < TABLE_COUNT; table++)
            bits_add(total, tables->sums[table][choices[row] >> 8 * table & 0xFF], STRIPE_WORDS);
        bits_add(rows + row * stride, total, words);
    }
}

static void butterfly(int32_t *restrict a, int32_t *restrict b)
{
    for (int lane = 0; lane < WALSH_LANES; lane++) {
        const int32_t difference = a[lane] - b[lane];
        a[lane] += b[lane];
        b[lane] = difference;
    }
}

void walsh_scores(const WalshSum *sum, Word block, int32_t *scores)
{
    const size_t size = (size_t)WALSH_LANES << sum->row_bits;
    memset(scores, 0, size * sizeof *scores);
    for (const WalshTerm *term = sum->terms; term < sum->terms + sum->count; term++)
        scores[term->row] += word_parity(term->block & block) ? -term->weight : term->weight;

    for (int32_t *row = scores; row < scores + size; row += WALSH_LANES) {
        for (int half = 1; half < WALSH_LANES; half *= 2) {
            for (int i = 0; i < WALSH_LANES; i = (i + half + 1) & ~half) {
                const int32_t difference = row[i] - row[i + half];
                row[i] += row[i + half];
                row[i + half] = difference;
            }
        }
    }
    for (size_t half = WALSH_LANES; half < size; half *= 2)
        for (size_t i = 0; i < size; i = (i + half + WALSH_LANES) & ~half)
            butterfly(scores + i, scores + i + half);
}

static void walsh_block(const WalshSum *sum, Word block, void *scratch, WalshSink *sink)
{
    int32_t *scores = scratch;
    walsh_scores(sum, block, scores);
    for (size_t i = 0; i < (size_t)WALSH_LANES << sum->row_bits; i++)
        if (scores[i] > sink->floor)
            sink->take(sink, i, scores[i]);
}

const Kernels *kernels_portable(void)
{
    static const Kernels portable = {distance, combine, extend_table, add_choices, walsh_block};
    return &portable;
}
