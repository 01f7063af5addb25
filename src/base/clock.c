#include "base/clock.h"

#include "base/memory.h"

#include <stdatomic.h>
#include <sys/mman.h>
#include <time.h>

static atomic_ulong *milliseconds_lost; /* NULL until it is shared */

static unsigned long read_lost(void)
{
    return milliseconds_lost ? *milliseconds_lost : 0;
}

double clock_now(void)
{
    struct timespec now;
    unsigned long lost;
    do { /* we may be suspended in between */
        lost = read_lost();
        clock_gettime(CLOCK_MONOTONIC, &now);
    } while (lost != read_lost());
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9 - (double)lost * 1e-3;
}

void clock_share(void)
{
    milliseconds_lost = shared_allocate(sizeof *milliseconds_lost);
}

void clock_turn_back(double seconds)
{
    *milliseconds_lost += (unsigned long)(seconds * 1e3);
}

void clock_protect(void)
{
    if (milliseconds_lost)
        mprotect((void *)milliseconds_lost, sizeof *milliseconds_lost, PROT_READ);
}

int clock_poll_timeout(double moment)
{
    if (isinf(moment))
        return -1;
    const double milliseconds = ceil((moment - clock_now()) * 1000);
    return (int)CLAMP(milliseconds, 0, 1e9);
}
