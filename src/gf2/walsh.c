/* Call u the choice of rows, and an entry's signature the set of rows that have a one there. The
 * entry flips when u . signature is odd, so zeros minus ones, the score of u, is
 *
 *     the sum over entries of  +-(-1)^(u . signature).
 *
 * That is a Walsh-Hadamard transform. With the high bits of u fixed, one fast transform gives
 * the scores of all its low bits at a few additions each, however long the vectors are. */
#include "gf2/walsh.h"

#include "base/clock.h"
#include "base/memory.h"
#include "gf2/kernels.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MAX_THREADS = 256,
    THREAD_STACK = 1 << 20,
    TURN_BITS = 22, /* a thread claims about 2^22 vectors at a time */
};

static const double PACE_KNOWN_AFTER = 0.1; /* seconds */

typedef struct {
    Word signature; /* 0 marks a free slot */
    int32_t weight;
} Tally;

typedef struct {
    Tally *slots;
    size_t size, used;
} Tallies;

typedef struct {
    WalshSum sum;
    Word blocks, turn;
    _Atomic(Word) next_block;
    atomic_bool abandoned;
} Search;

typedef struct {
    Search *search;
    pthread_t thread;
    int32_t *scratch;
    int32_t score;
    Word choice;
} Worker;

static Tally *find_slot(const Tallies *tallies, Word signature)
{
    size_t at = (size_t)scramble(signature) & (tallies->size - 1);
    while (tallies->slots[at].signature && tallies->slots[at].signature != signature)
        at = (at + 1) & (tallies->size - 1);
    return &tallies->slots[at];
}

static void tally(Tallies *tallies, Word signature, int32_t weight)
{
    if (2 * tallies->used >= tallies->size) {
        const Tallies old = *tallies;
        tallies->size = MAX(2 * old.size, 1024);
        tallies->slots = allocate(tallies->size, sizeof(Tally));
        for (size_t i = 0; i < old.size; i++)
            if (old.slots[i].signature)
                *find_slot(tallies, old.slots[i].signature) = old.slots[i];
        free(old.slots);
    }
    Tally *slot = find_slot(tallies, signature);
    tallies->used += !slot->signature;
    *slot = (Tally){signature, slot->weight + weight};
}

/* Entries with the same signature always flip together, so they make a single term. */
static Tallies tally_entries(const Coset *coset)
{
    Tallies tallies = {0};
    for (size_t at = 0; at < coset->words; at++) {
        Word signatures[WORD_BITS] = {0};
        for (int i = 0; i < coset->dimension; i++)
            signatures[i] = coset->rows[i][at];
        bits_transpose(signatures);
        for (int i = 0; i < WORD_BITS; i++)
            if (signatures[i])
                tally(&tallies, signatures[i], coset->vector[at] >> i & 1 ? -1 : 1);
    }
    return tallies;
}

/* With a row or more for each term, scattering the terms costs less than the transform. */
static int choose_row_bits(size_t terms, int dimension)
{
    int bits = 9;
    while (bits < 18 && (size_t)1 << bits < terms)
        bits += 3;
    return MIN(bits, dimension - WALSH_LANE_BITS);
}

/* Returns the terms, for the caller to free. */
static WalshTerm *prepare_sum(const Coset *coset, WalshSum *sum)
{
    const Tallies tallies = tally_entries(coset);
    WalshTerm *terms = allocate(tallies.used, sizeof *terms);
    *sum = (WalshSum){.terms = terms, .row_bits = choose_row_bits(tallies.used, coset->dimension)};
    const int low = sum->row_bits + WALSH_LANE_BITS;
    for (size_t i = 0; i < tallies.size; i++) {
        const Tally *slot = &tallies.slots[i];
        if (slot->weight == 0)
            continue;
        terms[sum->count++] = (WalshTerm){
            slot->signature >> low, (uint32_t)(slot->signature & low_bits(low)), slot->weight};
        sum->bound += abs(slot->weight);
    }
    free(tallies.slots);
    return terms;
}

/* Searches the next few blocks. Returns false when there are none to search. */
static bool take_turn(Worker *worker)
{
    Search *search = worker->search;
    const WalshSum *sum = &search->sum;
    const Word first = atomic_fetch_add(&search->next_block, search->turn);
    if (first >= search->blocks || search->abandoned)
        return false;

    for (Word block = first; block < MIN(first + search->turn, search->blocks); block++) {
        const int32_t peak = kernels_fastest()->walsh_peak(sum, block, worker->scratch);
        if (peak <= worker->score)
            continue;
        /* A record is rare, so only then is it worth finding out where in the block it is. */
        Word at = 0;
        walsh_scores(sum, block, worker->scratch);
        while (worker->scratch[at] != peak)
            at++;
        worker->score = peak;
        worker->choice = block << (sum->row_bits + WALSH_LANE_BITS) | at;
    }
    return true;
}

static void *help(void *worker)
{
    while (take_turn(worker))
        continue;
    return NULL;
}

/* The calling thread works too, and between turns it alone talks to the watch. */
static void lead(Worker *worker, const Watch *watch)
{
    Search *search = worker->search;
    const double start = clock_now();
    while (take_turn(worker)) {
        const double share = (double)search->next_block / (double)search->blocks;
        const double spent = clock_now() - start;
        if (share >= 1)
            continue;
        if (watch_expired(watch) ||
            (spent > PACE_KNOWN_AFTER && start + spent / share > watch->deadline))
            search->abandoned = true;
        if (watch->progress)
            watch->progress(watch->context, search->abandoned ? 0 : share);
    }
}

static Word run_workers(Search *search, const Watch *watch)
{
    const long cores = search->blocks > search->turn ? sysconf(_SC_NPROCESSORS_ONLN) : 1;
    const size_t wanted = (size_t)CLAMP(cores, 1, MAX_THREADS);
    Worker workers[MAX_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK);

    size_t count = 0;
    do {
        Worker *worker = &workers[count];
        *worker = (Worker){.search = search, .score = INT32_MIN};
        worker->scratch = allocate_aligned(WALSH_LANES * sizeof(int32_t) << search->sum.row_bits);
        if (count > 0 && pthread_create(&worker->thread, &attributes, help, worker) != 0) {
            free(worker->scratch);
            break; /* the others do its share */
        }
    } while (++count < wanted);
    pthread_attr_destroy(&attributes);
    lead(&workers[0], watch);

    /* A tie goes to the lowest choice, so that the number of threads never shows. */
    const Worker *best = &workers[0];
    for (const Worker *worker = workers; worker < workers + count; worker++) {
        if (worker > workers)
            pthread_join(worker->thread, NULL);
        if (worker->score > best->score ||
            (worker->score == best->score && worker->choice < best->choice))
            best = worker;
        free(worker->scratch);
    }
    return best->choice;
}

bool walsh_search(const Coset *coset, const Watch *watch)
{
    if (coset->dimension > WALSH_MAX_DIMENSION)
        return false;

    Search search = {0};
    WalshTerm *terms = prepare_sum(coset, &search.sum);
    const int low = search.sum.row_bits + WALSH_LANE_BITS;
    search.blocks = (Word)1 << (coset->dimension - low);
    search.turn = (Word)1 << MAX(TURN_BITS - low, 0);

    /* Block 0 holds the vector as it is and is searched first, so the choice is never worse. */
    const Word choice = run_workers(&search, watch);
    free(terms);
    coset_add_rows(coset, choice);
    if (choice)
        watch_improved(watch);
    return !search.abandoned;
}
