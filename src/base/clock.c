#include "base/clock.h"

#include "base/basics.h"

#include <time.h>

double clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int clock_poll_timeout(double moment)
{
    if (isinf(moment))
        return -1;
    const double milliseconds = ceil((moment - clock_now()) * 1000);
    return (int)CLAMP(milliseconds, 0, 1e9);
}
