/* An information set: places whose values tell the vectors of a coset apart. */
#ifndef GF2_SHORTEST_INFOSET_H
#define GF2_SHORTEST_INFOSET_H

#include "gf2/shortest/coset.h"

typedef struct {
    const Coset *coset;
    int rank;
    size_t *places;
    Grid recipes; /* row i chooses the rows whose sum has a one at place i, and at no other place */
    Word *signature, *sum; /* scratch */
} InfoSet;

InfoSet infoset_new(const Coset *coset);
void infoset_free(InfoSet *set);

/* Picks as many independent places as there are among the ones of `allowed`, at random. Returns
 * whether they are a full set, with a place for each row. */
bool infoset_draw(InfoSet *set, const Word *allowed, Random *random);
double infoset_draw_cost(const Coset *coset);

/* The same in steps, for a set that must begin with certain places: clear it, add those, and fill
 * it up. A place that depends on the earlier ones is passed over. */
void infoset_clear(InfoSet *set);
void infoset_add(InfoSet *set, size_t place);
bool infoset_fill(InfoSet *set, const Word *allowed, Random *random);

/* The sum of rows that has a one at the set's place `index`, and at none of its others. */
void infoset_row(const InfoSet *set, int index, Word *row);

/* The vector of the coset that is zero at all the set's places. */
void infoset_probe(InfoSet *set, Word *probe);

#endif
