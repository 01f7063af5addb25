/* When something was done, so that the work of several windows can be put in order. */
#ifndef PLAY_SAVE_STAMP_H
#define PLAY_SAVE_STAMP_H

#include "base/basics.h"

#include <time.h>

/* Microseconds since 1970. */
typedef int64_t Stamp;

/* No saved stamp is larger, which leaves room to count on from any of them. */
#define MAX_STAMP (INT64_MAX / 2)

static inline Stamp stamp_of(struct timespec time)
{
    return CLAMP((Stamp)time.tv_sec, 0, MAX_STAMP / 2000000) * 1000000 + time.tv_nsec / 1000;
}

/* Now, but later than `earlier` even if the clock has been set back. */
static inline Stamp stamp_after(Stamp earlier)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return MIN(MAX(stamp_of(now), earlier + 1), MAX_STAMP);
}

#endif
