/* The kernels for AVX2 and POPCNT. */
#include "base/cpu.h"
#include "gf2/kernels.h"

#ifdef AVX2_IS_COMPILED

#include <immintrin.h>
#include <string.h>

#define UNROLLED _Pragma("GCC unroll 16")

typedef __m256i Vector;

WITH_AVX2 static inline Vector load(const Word *words)
{
    return _mm256_loadu_si256((const void *)words);
}

WITH_AVX2 static inline void store(Word *words, Vector vector)
{
    _mm256_storeu_si256((void *)words, vector);
}

WITH_AVX2 static size_t distance(const Word *a, const Word *b, size_t words)
{
    size_t count = 0;
    for (size_t i = 0; i < words; i++)
        count += (size_t)_mm_popcnt_u64(a[i] ^ b[i]);
    return count;
}

/* Four sources at a step: a loop over one is so short that it runs at half speed wherever the
 * linker lays it across a cache line. */
WITH_AVX2 static void combine(Word *sum, const Word *const *sources, size_t count, size_t lanes)
{
    for (size_t at = 0; at < lanes * LANE_WORDS; at += LANE_WORDS) {
        Vector lane = _mm256_setzero_si256();
        size_t i = 0;
        for (; i + 4 <= count; i += 4)
            lane ^= (load(sources[i] + at) ^ load(sources[i + 1] + at)) ^
                    (load(sources[i + 2] + at) ^ load(sources[i + 3] + at));
        for (; i < count; i++)
            lane ^= load(sources[i] + at);
        store(sum + at, lane);
    }
}

WITH_AVX2 static void extend_table(Word (*sums)[STRIPE_WORDS], size_t count, const Word *row)
{
    for (size_t i = 0; i < count; i++) {
        UNROLLED
        for (size_t at = 0; at < STRIPE_WORDS; at += LANE_WORDS)
            store(sums[count + i] + at, load(sums[i] + at) ^ load(row + at));
    }
}

WITH_AVX2 static void add_choices(Word *rows, size_t stride, size_t words, const Word *choices,
                                  size_t count, const Tables *tables)
{
    enum { LOOK_AHEAD = 8 }; /* rows lie too far apart for the processor to guess the next */
    for (size_t i = 0; i < count; i++) {
        Word *row = rows + i * stride;
        if (!choices[i])
            continue;
        if (i + LOOK_AHEAD < count) {
            __builtin_prefetch(row + LOOK_AHEAD * stride);
            __builtin_prefetch(row + LOOK_AHEAD * stride + words / 2);
            __builtin_prefetch(row + LOOK_AHEAD * stride + words - 1);
        }
        const Word *entries[TABLE_COUNT];
        UNROLLED
        for (int table = 0; table < TABLE_COUNT; table++)
            entries[table] = tables->sums[table][choices[i] >> 8 * table & 0xFF];

        for (size_t at = 0; at < words; at += LANE_WORDS) {
            Vector total = _mm256_setzero_si256();
            UNROLLED
            for (int table = 0; table < TABLE_COUNT; table++)
                total ^= load(entries[table] + at);
            if (at + LANE_WORDS <= words) {
                store(row + at, load(row + at) ^ total);
            } else {
                Word tail[LANE_WORDS];
                store(tail, total);
                bits_add(row + at, tail, words - at);
            }
        }
    }
}

/* Entry 2p has, in each lane, -1 to the power p . lane, and the entry after it is its negative. */
WITH_AVX2 static inline void tabulate_signs(Vector signs[2 * WALSH_LANES])
{
    const Vector lanes = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    signs[0] = _mm256_set1_epi16(1);
    signs[1] = _mm256_set1_epi16(-1);
    for (int bit = 1; bit < WALSH_LANES; bit *= 2) {
        const Vector mask = _mm256_set1_epi16((short)bit),
                     flip = _mm256_cmpeq_epi16(lanes & mask, mask) | signs[0];
        for (int i = 0; i < 2 * bit; i++)
            signs[2 * bit + i] = _mm256_sign_epi16(signs[i], flip);
    }
}

/* Each term goes in already transformed across the lanes, so no later step has to shuffle. */
WITH_AVX2 static void scatter_terms(const WalshSum *sum, Word block, Vector *rows)
{
    Vector signs[2 * WALSH_LANES];
    tabulate_signs(signs);
    memset(rows, 0, sizeof *rows << sum->row_bits);
    const WalshTerm *const end = sum->terms + sum->count;
    for (const WalshTerm *term = sum->terms; term < end; term++) {
        const size_t pattern =
            2 * (term->row % WALSH_LANES) + (size_t)(_mm_popcnt_u64(term->block & block) & 1);
        const Vector weights =
            _mm256_sign_epi16(_mm256_set1_epi16((short)term->weight), signs[pattern]);
        Vector *row = rows + term->row / WALSH_LANES;
        *row = _mm256_add_epi16(*row, weights);
    }
}

/* Takes 2^levels rows, `step` apart, through that many levels of the transform, in registers. */
WITH_AVX2 static inline void transform_group(Vector *group, const Vector *rows, size_t step,
                                             int levels)
{
    const int size = 1 << levels;
    UNROLLED
    for (int i = 0; i < size; i++)
        group[i] = rows[(size_t)i * step];
    UNROLLED
    for (int level = 0; level < levels; level++) {
        UNROLLED
        for (int i = 0; i < size; i++) {
            const int partner = i | 1 << level;
            if (partner == i)
                continue;
            const Vector difference = _mm256_sub_epi16(group[i], group[partner]);
            group[i] = _mm256_add_epi16(group[i], group[partner]);
            group[partner] = difference;
        }
    }
}

WITH_AVX2 static inline void transform_pass(Vector *rows, size_t count, size_t step, int levels)
{
    const size_t size = (size_t)1 << levels;
    for (size_t base = 0; base < count; base += step * size) {
        for (Vector *first = rows + base; first < rows + base + step; first++) {
            Vector group[8];
            transform_group(group, first, step, levels);
            UNROLLED
            for (size_t i = 0; i < size; i++)
                first[i * step] = group[i];
        }
    }
}

WITH_AVX2 static inline Vector spread_floor(const WalshSink *sink)
{
    return _mm256_set1_epi16((short)CLAMP(sink->floor, INT16_MIN, INT16_MAX));
}

/* Finishes the transform of the eight rows from `first` on, and passes on their high scores. */
WITH_AVX2 static void drain_group(const Vector *rows, size_t first, WalshSink *sink)
{
    Vector group[8];
    transform_group(group, rows + first, 1, 3);
    for (size_t i = 0; i < 8; i++) {
        int16_t lanes[WALSH_LANES];
        memcpy(lanes, &group[i], sizeof lanes);
        const Vector above = _mm256_cmpgt_epi16(group[i], spread_floor(sink));
        for (Word bytes = (Word)_mm256_movemask_epi8(above) & 0x55555555; bytes;
             bytes &= bytes - 1) {
            const size_t lane = (size_t)word_lowest(bytes) / 2;
            if (lanes[lane] > sink->floor)
                sink->take(sink, (first + i) * WALSH_LANES + lane, lanes[lane]);
        }
    }
}

WITH_AVX2 static void walsh_block(const WalshSum *sum, Word block, void *scratch, WalshSink *sink)
{
    if (sum->bound > INT16_MAX) {
        kernels_portable()->walsh_block(sum, block, scratch, sink);
        return;
    }

    Vector *rows = scratch;
    const size_t count = (size_t)1 << sum->row_bits;
    scatter_terms(sum, block, rows);

    /* The levels commute. The widest go first, which leaves the last three to neighbouring rows. */
    int level = sum->row_bits;
    for (; level >= 6; level -= 3)
        transform_pass(rows, count, (size_t)1 << (level - 3), 3);
    if (level == 5)
        transform_pass(rows, count, 8, 2);
    if (level == 4)
        transform_pass(rows, count, 8, 1);

    /* The very last is seldom carried out: the larger of a + b and a - b is a + |b|. */
    Vector floor = spread_floor(sink);
    for (size_t first = 0; first < count; first += 8) {
        Vector a[4], b[4], peaks = floor;
        transform_group(a, rows + first, 1, 2);
        transform_group(b, rows + first + 4, 1, 2);
        UNROLLED
        for (int i = 0; i < 4; i++)
            peaks = _mm256_max_epi16(peaks, _mm256_add_epi16(a[i], _mm256_abs_epi16(b[i])));
        if (_mm256_movemask_epi8(_mm256_cmpgt_epi16(peaks, floor))) {
            drain_group(rows, first, sink);
            floor = spread_floor(sink);
        }
    }
}

const Kernels *kernels_fastest(void)
{
    static const Kernels avx2 = {distance, combine, extend_table, add_choices, walsh_block};
    return cpu_has_avx2() ? &avx2 : kernels_portable();
}

#else

const Kernels *kernels_fastest(void)
{
    return kernels_portable();
}

#endif
