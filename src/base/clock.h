/* Time, as seconds on a clock that never jumps and that all processes share. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <math.h>

#define NEVER HUGE_VAL

double clock_now(void);

/* The wait until `moment` as poll() wants it: milliseconds, or -1 for NEVER. */
int clock_poll_timeout(double moment);

#endif
