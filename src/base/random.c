#include "base/random.h"

#include <time.h>
#include <unistd.h>

uint64_t random_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return scramble((uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec) ^
           (uint64_t)getpid();
}
