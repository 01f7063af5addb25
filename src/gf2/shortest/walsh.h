/* The scores of all the vectors of a coset, a block at a time and on every core. */
#ifndef GF2_SHORTEST_WALSH_H
#define GF2_SHORTEST_WALSH_H

#include "gf2/shortest/coset.h"
#include "gf2/shortest/pace.h"

enum { WALSH_MAX_DIMENSION = 48 };

/* A sum of rows, and its zeros minus its ones in the places that any row covers. */
typedef struct {
    Word choice;
    int32_t score;
} Hit;

typedef struct {
    void *context;
    /* Called under the pace's lock. Returns a floor: of the choices after this one, those that
     * score no more than that may be left out. */
    int32_t (*take)(void *context, Hit hit);
    /* May be NULL. Called on any thread: whether to pass over the 2^bits choices from `first` on.
     */
    bool (*skips)(const void *context, Word first, int bits);
} Collector;

/* Shows the collector every sum that it does not skip, in no fixed order. Returns false if the pace
 * cut that short. */
bool walsh_scan(const Coset *coset, const Collector *collector, Pace *pace);

/* Of a scan in which the collector wants so many hits. */
double walsh_cost(int dimension, size_t words, double hits);

/* Leaves the lightest vector seen in the coset's, and returns whether it saw them all. It gives
 * up as soon as its pace shows that it would miss the deadline. */
bool walsh_search(const Coset *coset, const Watch *watch);

#endif
