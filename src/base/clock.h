/* Time, as seconds on a clock that we share with our children, and that stands still while we are
 * suspended. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <math.h>

#define NEVER HUGE_VAL

double clock_now(void);

/* After clock_share, turning the clock back does so for all children that are started later. A
 * child that calls clock_protect cannot disturb it. A signal handler may turn it back. */
void clock_share(void);
void clock_turn_back(double seconds);
void clock_protect(void);

/* The wait until `moment` as poll() wants it: milliseconds, or -1 for NEVER. */
int clock_poll_timeout(double moment);

#endif
