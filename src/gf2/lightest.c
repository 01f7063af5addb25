#include "gf2/lightest.h"

#include "base/memory.h"
#include "gf2/decoder.h"
#include "gf2/exhaustive.h"

#include <stdlib.h>

/* Above this dimension, guess first, so that an interruption finds a good answer. */
enum { QUICK_PROOF = 32 };

/* Runs the decoder on each part in turn: once, or until the watch expires. */
static void guess(const Coset *parts, size_t count, bool once, const Watch *watch)
{
    Decoder *decoders = allocate(count, sizeof *decoders);
    for (size_t i = 0; i < count; i++)
        decoders[i] = decoder_new(&parts[i]);
    do {
        for (size_t i = 0; i < count; i++)
            decoder_run(&decoders[i], watch);
    } while (!once && !watch_expired(watch));
    for (size_t i = 0; i < count; i++)
        decoder_free(&decoders[i]);
    free(decoders);
}

static bool lighten_parts(const Coset *parts, size_t count, const Watch *watch)
{
    size_t proven = 0;
    for (bool guessed = false; proven < count; proven++) {
        const Coset *part = &parts[proven];
        if (part->dimension > QUICK_PROOF && watch->keep_trying && !guessed) {
            guess(part, count - proven, true, watch);
            guessed = true;
        }
        if (!exhaustive_search(part, watch))
            break; /* and the larger parts are no easier */
    }
    if (proven < count && watch->keep_trying && !watch_expired(watch))
        guess(parts + proven, count - proven, false, watch);
    return proven == count;
}

bool coset_lighten(const Grid *basis, Word *vector, const Watch *watch)
{
    if (basis->height <= WALK_LIMIT)
        return exhaustive_lighten(basis, vector, watch);

    Split split = coset_split(basis, vector);
    const bool proven = lighten_parts(split.parts, split.count, watch);
    split_free(&split);
    return proven;
}
