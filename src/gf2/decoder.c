/* A light vector is zero in most places. So if the basis is reduced over a random set of pivots,
 * there is a fair chance that the light vector has only one or two ones among them, and is
 * then the probe plus one or two rows. Each step swaps a single pivot, which is cheap. */
#include "gf2/decoder.h"

#include "base/memory.h"
#include "gf2/kernels.h"

#include <stdlib.h>
#include <string.h>

static const size_t WORDS_PER_RUN = (size_t)1 << 25;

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

void decoder_run(Decoder *decoder, const Watch *watch)
{
    const Grid *basis = &decoder->basis;
    const size_t size = basis->stride * sizeof(Word);
    Word *best = decoder->coset.vector;
    size_t lightest = bits_count(best, basis->stride);

    /* Other parts may have changed the vector since the last run, so the probe starts anew. */
    memcpy(decoder->probe, best, size);
    for (size_t work = 0; work < WORDS_PER_RUN && !watch_expired(watch);
         work += 3 * grid_words(basis)) {
        swap_pivot(decoder);
        size_t weight = descend(basis, decoder->probe);
        const Word *found = decoder->probe;
        if (weight >= lightest) {
            memcpy(decoder->trial, decoder->probe, size);
            bits_add(decoder->trial,
                     grid_row(basis, (int)random_below(&decoder->random, (size_t)basis->height)),
                     basis->stride);
            weight = descend(basis, decoder->trial);
            found = decoder->trial;
        }
        if (weight < lightest) {
            lightest = weight;
            memcpy(best, found, size);
            watch_improved(watch);
        }
    }
}
