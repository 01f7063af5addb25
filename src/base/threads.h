/* Numbered tasks, shared among as many threads as the processors and the memory allow. */
#ifndef BASE_THREADS_H
#define BASE_THREADS_H

#include "base/basics.h"

typedef struct {
    size_t count;
    size_t most_threads; /* that the work is worth starting */
    size_t scratch_size; /* each thread gets this much, aligned to a cache line and not zeroed */
    void *context;
    bool (*run)(void *context, size_t task, void *scratch); /* false: start no more tasks */
} Tasks;

/* The processors that this process may use. */
size_t threads_available(void);

/* Starts the tasks in order, and returns whether all were run. The calling thread works too, and
 * alone if no other can be had. */
bool threads_run(const Tasks *tasks);

#endif
