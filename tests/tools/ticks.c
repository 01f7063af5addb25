/* For LD_PRELOAD: a clock that moves on by a millisecond whenever a process reads it, and otherwise
 * stands still. A time-out then ends after the same work on any machine, under any load. */
#include <stdatomic.h>
#include <time.h>

int clock_gettime(clockid_t clock_id __attribute__((unused)), struct timespec *tp)
{
    static atomic_long readings;
    const long milliseconds = ++readings;
    *tp = (struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000};
    return 0;
}
