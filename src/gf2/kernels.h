/* The inner loops where the time goes, in plain C and for processors with AVX2 and POPCNT. */
#ifndef GF2_KERNELS_H
#define GF2_KERNELS_H

#include "gf2/bits.h"

enum {
    LANE_WORDS = 4,    /* `combine` works in steps of this many words */
    STRIPE_WORDS = 16, /* the width of a table entry; eight tables then fit a level-2 cache */
    TABLE_COUNT = 8,   /* one for each byte of a word */
    TABLE_SIZE = 256,
    WALSH_LANE_BITS = 4,
    WALSH_LANES = 1 << WALSH_LANE_BITS,
};

typedef struct {
    _Alignas(64) Word sums[TABLE_COUNT][TABLE_SIZE][STRIPE_WORDS];
} Tables;

/* Adds weight * (-1)^(u . signature) to the score of u. The signature is cut up as u is. */
typedef struct {
    Word block;
    uint32_t row; /* << WALSH_LANE_BITS | lane */
    int32_t weight;
} WalshTerm;

typedef struct {
    const WalshTerm *terms;
    size_t count;
    int row_bits;  /* a block is 2^row_bits rows of WALSH_LANES scores; at least 3 */
    int32_t bound; /* no score is larger than this */
} WalshSum;

/* Takes the scores above its floor, which it may raise as they come. */
typedef struct WalshSink {
    int32_t floor;
    void (*take)(struct WalshSink *sink, size_t place, int32_t score);
} WalshSink;

typedef struct {
    /* The number of places where a and b differ. */
    size_t (*distance)(const Word *a, const Word *b, size_t words);

    /* Sets `sum` to the sum of the sources, first lane first, so a source may be an earlier part
     * of `sum` itself. */
    void (*combine)(Word *sum, const Word *const *sources, size_t count, size_t lanes);

    /* Doubles a table of `count` sums by adding `row` to each. */
    void (*extend_table)(Word (*sums)[STRIPE_WORDS], size_t count, const Word *row);

    /* To the first `words` of each row, adds the table entries that its choice's bytes name. */
    void (*add_choices)(Word *rows, size_t stride, size_t words, const Word *choices, size_t count,
                        const Tables *tables);

    /* Passes a block's scores to the sink, in order. `scratch` is aligned to 32 and has room for
     * the block. */
    void (*walsh_block)(const WalshSum *sum, Word block, void *scratch, WalshSink *sink);
} Kernels;

const Kernels *kernels_portable(void);

/* The best that this processor can run. */
const Kernels *kernels_fastest(void);

/* Fills `scores` with a whole block, in plain C. */
void walsh_scores(const WalshSum *sum, Word block, int32_t *scores);

#endif
