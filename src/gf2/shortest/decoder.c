/* A light vector is zero in most places. So if the basis is reduced over a random set of pivots,
 * there is a fair chance that the light vector has only one or two ones among them, and is
 * then the probe plus one or two rows. Each step swaps a single pivot, which is cheap.
 * Between runs of steps, the exact search looks through the sums of a few dozen rows. Steps stay
 * near where they began, so each run also tries sets of pivots that are drawn afresh. */
#include "gf2/shortest/decoder.h"

#include "base/memory.h"
#include "gf2/kernels.h"
#include "gf2/shortest/infoset.h"
#include "gf2/shortest/walsh.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORDS_PER_RUN = 1 << 24,
    NEIGHBOURHOOD = 26, /* rows, whose sums take less time than those words do */
    MAX_SEARCHED_WORDS = 1 << 12,
};

Decoder decoder_new(const Coset *coset)
{
    Decoder decoder = {
        .coset = *coset,
        .basis = grid_new((int)coset->words * WORD_BITS, coset->dimension),
        .probe = allocate(coset->words, sizeof(Word)),
        .trial = allocate(coset->words, sizeof(Word)),
    };
    for (int i = 0; i < coset->dimension; i++)
        memcpy(grid_row(&decoder.basis, i), coset->rows[i], coset->words * sizeof(Word));
    return decoder;
}

void decoder_free(Decoder *decoder)
{
    grid_free(&decoder->basis);
    free(decoder->probe);
    free(decoder->trial);
}

/* Gives a random row a new pivot. It is usually a place where the probe is zero already: that
 * changes the rows alone, and lets the probe settle into a good valley before it is kicked out. */
static void swap_pivot(Decoder *decoder)
{
    enum { TRIES_FOR_A_ZERO = 4 };
    const Grid *basis = &decoder->basis;
    const Word *row = grid_row(basis, (int)random_below(&decoder->random, (size_t)basis->height));
    const size_t ones = bits_count(row, basis->stride);
    size_t pivot = 0;
    for (int i = 0; i < TRIES_FOR_A_ZERO; i++) {
        pivot = bits_select(row, random_below(&decoder->random, ones));
        if (!bit_get(decoder->probe, pivot))
            break;
    }
    for (int i = 0; i < basis->height; i++) {
        Word *other = grid_row(basis, i);
        if (other != row && bit_get(other, pivot))
            bits_add(other, row, basis->stride);
    }
    if (bit_get(decoder->probe, pivot))
        bits_add(decoder->probe, row, basis->stride);
}

/* Adds each row to `vector` that makes it lighter, and returns its weight. */
static size_t descend(const Grid *basis, Word *vector)
{
    const Kernels *kernels = kernels_fastest();
    size_t weight = bits_count(vector, basis->stride);
    for (int i = 0; i < basis->height; i++) {
        const size_t moved = kernels->distance(vector, grid_row(basis, i), basis->stride);
        if (moved < weight) {
            bits_add(vector, grid_row(basis, i), basis->stride);
            weight = moved;
        }
    }
    return weight;
}

static void keep_if_lighter(Decoder *decoder, const Word *vector, size_t weight, const Watch *watch)
{
    if (weight >= decoder->weight)
        return;
    decoder->weight = weight;
    coset_offer(&decoder->coset, vector, watch);
}

static const Word *random_row(Decoder *decoder)
{
    return grid_row(&decoder->basis,
                    (int)random_below(&decoder->random, (size_t)decoder->basis.height));
}

/* Where the rows are too heavy to descend along, it pays to look at very many sums at once. */
static void search_around(Decoder *decoder, const Word *centre, const Watch *watch)
{
    const Word *rows[NEIGHBOURHOOD];
    const Coset around = {rows, MIN(NEIGHBOURHOOD, decoder->basis.height), decoder->trial,
                          decoder->coset.words};
    const size_t height = (size_t)decoder->basis.height,
                 first = random_below(&decoder->random, height);
    for (int i = 0; i < around.dimension; i++)
        rows[i] = grid_row(&decoder->basis, (int)((first + (size_t)i) % height));
    memcpy(decoder->trial, centre, around.words * sizeof(Word));
    walsh_search(&around,
                 &(Watch){watch->deadline, .context = watch->context, .stopped = watch->stopped});
    keep_if_lighter(decoder, decoder->trial, descend(&decoder->basis, decoder->trial), watch);
}

/* If the lightest vector has few ones, some fresh set misses them all. */
static void try_fresh_sets(Decoder *decoder, const Watch *watch)
{
    const Coset *coset = &decoder->coset;
    const double cost = infoset_draw_cost(coset) + (double)grid_words(&decoder->basis);
    Word *support = coset_support(coset);
    InfoSet set = infoset_new(coset);
    for (int i = 0; i * cost < WORDS_PER_RUN / 2.0 && !watch_expired(watch); i++) {
        infoset_draw(&set, support, &decoder->random);
        infoset_probe(&set, decoder->trial);
        keep_if_lighter(decoder, decoder->trial, descend(&decoder->basis, decoder->trial), watch);
    }
    infoset_free(&set);
    free(support);
}

bool decoder_run(Decoder *decoder, const Watch *watch)
{
    const Grid *basis = &decoder->basis;
    const size_t size = basis->stride * sizeof(Word);

    /* Other parts may have changed the vector since the last run, so the probe starts anew. */
    const size_t before = decoder->weight = bits_count(decoder->coset.vector, basis->stride);
    try_fresh_sets(decoder, watch);
    memcpy(decoder->probe, decoder->coset.vector, size);
    for (size_t work = 0; work < WORDS_PER_RUN && !watch_expired(watch);
         work += 3 * grid_words(basis)) {
        swap_pivot(decoder);
        keep_if_lighter(decoder, decoder->probe, descend(basis, decoder->probe), watch);
        memcpy(decoder->trial, decoder->probe, size);
        bits_add(decoder->trial, random_row(decoder), basis->stride);
        keep_if_lighter(decoder, decoder->trial, descend(basis, decoder->trial), watch);
    }
    if (basis->stride <= MAX_SEARCHED_WORDS && !watch_expired(watch))
        search_around(decoder,
                      random_next(&decoder->random) & 1 ? decoder->probe : decoder->coset.vector,
                      watch);
    return decoder->weight < before;
}
