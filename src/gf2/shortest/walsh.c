/* Call u the choice of rows, and an entry's signature the set of rows that have a one there. The
 * entry flips when u . signature is odd, so zeros minus ones, the score of u, is
 *
 *     the sum over entries of  +-(-1)^(u . signature).
 *
 * That is a Walsh-Hadamard transform. With the high bits of u fixed, one fast transform gives
 * the scores of all its low bits at a few additions each, however long the vectors are. */
#include "gf2/shortest/walsh.h"

#include "base/memory.h"
#include "base/threads.h"
#include "gf2/kernels.h"

#include <stdlib.h>

enum {
    TASK_BITS = 22, /* a thread claims about 2^22 vectors at a time */
    MIN_ROW_BITS = 3,
    BATCH_SIZE = 64, /* a thread collects this many hits before it takes the lock */
};

static const double SUM_COST = 0.15, HIT_COST = 30, WORD_COST = 500;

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
    Word choices, blocks_per_task;
    const Collector *collector;
    Pace *pace;
} Scan;

typedef struct {
    WalshSink sink;
    const Scan *scan;
    Word block_start;
    size_t count, delivered;
    Hit hits[BATCH_SIZE];
} Batch;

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
    return CLAMP(dimension - WALSH_LANE_BITS, MIN_ROW_BITS, bits);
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

static void deliver(Batch *batch)
{
    const Scan *scan = batch->scan;
    pthread_mutex_lock(&scan->pace->lock);
    for (size_t i = 0; i < batch->count; i++)
        batch->sink.floor = scan->collector->take(scan->collector->context, batch->hits[i]);
    pthread_mutex_unlock(&scan->pace->lock);
    batch->delivered += batch->count;
    batch->count = 0;
}

static void add_to_batch(WalshSink *sink, size_t place, int32_t score)
{
    Batch *batch = (Batch *)sink;
    const Word choice = batch->block_start + place;
    if (choice >= batch->scan->choices)
        return; /* the smallest block is larger than some cosets */
    batch->hits[batch->count++] = (Hit){choice, score};
    if (batch->count == BATCH_SIZE)
        deliver(batch);
}

static bool scan_blocks(void *context, size_t task, void *scratch)
{
    const Scan *scan = context;
    const int low = scan->sum.row_bits + WALSH_LANE_BITS;
    const Collector *collector = scan->collector;
    Batch batch = {{INT32_MIN, add_to_batch}, scan};
    Word scanned = 0;
    for (Word i = 0; i < scan->blocks_per_task; i++) {
        const Word block = task * scan->blocks_per_task + i;
        batch.block_start = block << low;
        if (collector->skips && collector->skips(collector->context, batch.block_start, low))
            continue;
        kernels_fastest()->walsh_block(&scan->sum, block, scratch, &batch.sink);
        scanned++;
    }
    deliver(&batch);
    return pace_step(scan->pace,
                     (double)(scanned << low) * SUM_COST + (double)batch.delivered * HIT_COST);
}

double walsh_cost(int dimension, size_t words, double hits)
{
    if (dimension > WALSH_MAX_DIMENSION)
        return INFINITY;
    return ldexp(SUM_COST, dimension) + (double)words * WORD_COST + hits * HIT_COST;
}

bool walsh_scan(const Coset *coset, const Collector *collector, Pace *pace)
{
    Scan scan = {.choices = (Word)1 << coset->dimension, .collector = collector, .pace = pace};
    WalshTerm *terms = prepare_sum(coset, &scan.sum);
    const int low = scan.sum.row_bits + WALSH_LANE_BITS,
              task_bits = MAX(MIN(coset->dimension, TASK_BITS), low);
    const size_t count = (size_t)1 << MAX(coset->dimension - task_bits, 0);
    scan.blocks_per_task = (Word)1 << (task_bits - low);
    const bool complete =
        threads_run(&(Tasks){count, count, sizeof(int32_t) << low, &scan, scan_blocks});
    free(terms);
    return complete;
}

/* A tie goes to the lowest choice, so that the number of threads never shows. */
static int32_t keep_best(void *context, Hit hit)
{
    Hit *best = context;
    if (hit.score > best->score || (hit.score == best->score && hit.choice < best->choice))
        *best = hit;
    return best->choice <= hit.choice ? best->score : best->score - 1;
}

bool walsh_search(const Coset *coset, const Watch *watch)
{
    if (coset->dimension > WALSH_MAX_DIMENSION)
        return false;

    /* The first task holds the vector as it is and always runs, so the choice is never worse. */
    Hit best = {0, INT32_MIN};
    Pace pace;
    pace_start(&pace, watch, walsh_cost(coset->dimension, 0, 0));
    const bool complete = walsh_scan(coset, &(Collector){&best, keep_best}, &pace);
    pace_end(&pace);
    coset_add_rows(coset, best.choice);
    if (best.choice)
        watch_improved(watch);
    return complete;
}
