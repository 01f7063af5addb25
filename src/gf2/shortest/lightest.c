#include "gf2/shortest/lightest.h"

#include "base/memory.h"
#include "base/threads.h"
#include "gf2/shortest/decoder.h"
#include "gf2/shortest/exhaustive.h"
#include "gf2/shortest/join.h"
#include "gf2/shortest/sparse.h"
#include "gf2/shortest/walsh.h"

#include <stdlib.h>

/* Up to this dimension, looking at every vector takes no longer than choosing a method. */
enum { SMALL_PART = 24 };

/* Before a proof that costs more, guess: the join has less to do when it starts from a light
 * vector, and an interruption finds a good answer. */
static const double LONG_PROOF = 5e7;

/* A part without a proof so far. */
typedef struct {
    Decoder decoder;
    bool proven;
} Guess;

static void guess_once(const Coset *part, const Watch *watch)
{
    Decoder decoder = decoder_new(part);
    decoder_run(&decoder, watch);
    decoder_free(&decoder);
}

static bool prove(const Coset *part, const Clues *clues, const Watch *watch)
{
    if (part->dimension <= SMALL_PART)
        return exhaustive_search(part, watch);

    Classes classes;
    const bool parted = classes_choose(&classes, part, clues);
    const JoinPlan plan = parted ? join_plan(&classes, clues) : (JoinPlan){.cost = INFINITY};
    const double exhaustive = walsh_cost(part->dimension, part->words, 0),
                 cheaper = fmin(plan.cost, exhaustive);
    const size_t threads = threads_available();
    const bool feasible = pace_is_feasible(watch, cheaper, threads);

    bool proven = sparse_search(part, feasible ? cheaper : INFINITY, watch);
    if (!proven && feasible && cheaper > LONG_PROOF)
        guess_once(part, watch);
    if (!proven && feasible && plan.cost < exhaustive)
        proven = join_search(&classes, &plan, watch);
    if (parted)
        classes_free(&classes);
    if (!proven && pace_is_feasible(watch, exhaustive, threads))
        proven = exhaustive_offer(part, part, watch);
    return proven;
}

/* Runs the decoder on each part in turn until the watch expires, or until it has made them all so
 * light that there is a proof after all. */
static bool keep_guessing(const Coset *parts, size_t count, const Watch *watch)
{
    Guess *guesses = allocate(count, sizeof *guesses);
    for (size_t i = 0; i < count; i++)
        guesses[i].decoder = decoder_new(&parts[i]);
    size_t left = count;
    for (size_t i = 0; left > 0 && !watch_expired(watch); i = (i + 1) % count) {
        Guess *guess = &guesses[i];
        if (guess->proven || !decoder_run(&guess->decoder, watch))
            continue;
        guess->proven =
            sparse_is_feasible(&parts[i], watch) && sparse_search(&parts[i], INFINITY, watch);
        left -= guess->proven;
    }
    for (size_t i = 0; i < count; i++)
        decoder_free(&guesses[i].decoder);
    free(guesses);
    return left == 0;
}

bool coset_lighten(const Grid *basis, Word *vector, const Clues *clues, const Watch *watch)
{
    if (basis->height <= WALK_LIMIT)
        return exhaustive_lighten(basis, vector, watch);

    /* The parts without a proof gather at the front. One is enough to end a search for a proof. */
    Split split = coset_split(basis, vector);
    size_t open = 0;
    for (size_t i = 0; i < split.count && (open == 0 || watch->keep_trying); i++)
        if ((open > 0 && watch_expired(watch)) || !prove(&split.parts[i], clues, watch))
            split.parts[open++] = split.parts[i];
    const bool proven = open == 0 || (watch->keep_trying && !watch_expired(watch) &&
                                      keep_guessing(split.parts, open, watch));
    split_free(&split);
    return proven;
}
