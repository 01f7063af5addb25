/* Whether a proof will end in time. Work is counted in nanoseconds on one core of a typical
 * machine, but such a cost is only an estimate: once the work is under way, the clock decides. */
#ifndef GF2_SHORTEST_PACE_H
#define GF2_SHORTEST_PACE_H

#include "base/basics.h"
#include "gf2/watch.h"

#include <pthread.h>

typedef struct {
    const Watch *watch;
    double total;    /* the caller may revise it */
    double optimism; /* how many times less than it seems the rest of the work may prove to be */
    double start, done;
    bool abandoned;
    pthread_mutex_t lock; /* for the above, the watch, and whatever else the threads share */
} Pace;

void pace_start(Pace *pace, const Watch *watch, double total);
void pace_end(Pace *pace);

/* Counts work as done, on any thread. Returns false once the watch has expired, or the rest could
 * not be done by the deadline. */
bool pace_step(Pace *pace, double work);

/* How many threads so much work is worth. */
size_t pace_threads(double work);

/* False if not even a fast machine could do the work in time, with so many threads. */
bool pace_is_feasible(const Watch *watch, double work, size_t threads);

#endif
