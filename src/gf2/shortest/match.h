/* The inner loop of the join: every key of one shelf against every key of another. */
#ifndef GF2_SHORTEST_MATCH_H
#define GF2_SHORTEST_MATCH_H

#include "gf2/shortest/pairing.h"
#include "gf2/shortest/shortlist.h"

#include <stdatomic.h>

enum { MAX_INNER_KEYS = 2048 };

/* What all threads of a join share. */
typedef struct {
    const Classes *classes;
    const Symmetries *symmetries;
    Shortlists lists;
    Pace pace;
    atomic_int goal; /* the savings with which a vector is as light as the lightest so far */
} Matcher;

/* Some keys of the pairing's first class, and at most MAX_INNER_KEYS of its second. */
typedef struct {
    const Pairing *pairing;
    Shelf outer, inner;
} Match;

/* Brings the goal up to date with the coset's vector. */
void matcher_aim(Matcher *matcher);

size_t match_scratch_size(const Classes *classes);
double match_cost(const Matcher *matcher, const Match *match);

/* Offers the coset each vector that has a key from both shelves, none of a better grade than
 * theirs in the other classes, and savings that reach the goal; and its images. Returns false if
 * the pace has been abandoned. */
bool match_run(Matcher *matcher, const Match *match, void *scratch);

#endif
