/* What can be said of all the boards of one size and piece. */
#ifndef LIGHTS_CENSUS_H
#define LIGHTS_CENSUS_H

#include "lights/engine.h"

/* Boards are counted with a bit for each solvable one, of which there are 2^rank. */
enum { MAX_COUNTED_RANK = 28 };

typedef struct {
    int hardest;                           /* the largest par */
    uint64_t boards[MAX_COUNTED_RANK + 1]; /* by par */
    bool out_of_time; /* so the count stops at `hardest`, and the pars may not */
} Distribution;

int census_rank(const Engine *engine, const Rules *rules);

/* Sets `alone` to the cells that can be toggled with no other change. */
void census_alone(Engine *engine, Grid *alone);

/* Counts the boards by par, up to `par`, and sets `presses` to a solution, not always a shortest
 * one, of a random board of that par. Where the pars end sooner, the board is a hardest one. */
Distribution census_count(Engine *engine, int par, Random *random, double deadline, Grid *presses);

#endif
