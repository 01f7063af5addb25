/* How a long search stays in touch with its caller. */
#ifndef GF2_WATCH_H
#define GF2_WATCH_H

#include "base/clock.h"

#include <stdbool.h>
#include <stddef.h>

/* The functions may be NULL. */
typedef struct {
    double deadline;  /* a proof that cannot end by then is abandoned; may be NEVER */
    bool keep_trying; /* without a proof, go on improving until the deadline or `stopped` */
    void *context;
    bool (*stopped)(void *context);
    void (*improved)(void *context); /* the vector has just become lighter */
    void (*progress)(void *context, double share);
} Watch;

static inline bool watch_expired(const Watch *watch)
{
    return (watch->stopped && watch->stopped(watch->context)) || clock_now() >= watch->deadline;
}

/* For the first of so many searches that share the time that is left. */
static inline Watch watch_share(const Watch *watch, size_t searches)
{
    const double now = clock_now();
    Watch share = *watch;
    share.deadline = now + (watch->deadline - now) / (double)searches;
    return share;
}

static inline void watch_improved(const Watch *watch)
{
    if (watch->improved)
        watch->improved(watch->context);
}

#endif
