/* The lightest vector of a coset whose classes each see about half of its k dimensions, in about
 * 2^(k/2) steps. */
#ifndef GF2_SHORTEST_JOIN_H
#define GF2_SHORTEST_JOIN_H

#include "gf2/shortest/symmetry.h"

/* The first lists hold one key in 2^rarity. If that proves too few, longer ones are made, but with
 * no less than the least rarity, which is at least 1. */
typedef struct {
    int rarity, least_rarity;
    double cost; /* a guess, which takes the weights to be as in a random code */
    Symmetries symmetries;
} JoinPlan;

JoinPlan join_plan(const Classes *classes, const Clues *clues);

/* Offers vectors to the coset, and returns whether the lightest was among them. */
bool join_search(const Classes *classes, const JoinPlan *plan, const Watch *watch);

#endif
