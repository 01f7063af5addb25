/* Starting real programs, and waiting for conditions. A wait that never ends fails the test. */
#ifndef TESTS_SUPPORT_PROCESS_H
#define TESTS_SUPPORT_PROCESS_H

#include "base/clock.h"
#include "support/testing.h"

#include <sys/types.h>

enum { PATIENCE = 30 }; /* seconds */

#define AWAIT(condition)                                                         \
    for (double give_up = clock_now() + PATIENCE; !(condition); pause_briefly()) \
        if (clock_now() > give_up)                                               \
    fail_msg("never happened: %s", #condition)

void pause_briefly(void);

/* These run a line of shell. `exec` in front makes the process the program itself. */
pid_t process_start(const char *format, ...) PRINTF_LIKE(1, 2);
int process_run(const char *format, ...) PRINTF_LIKE(1, 2);

/* Waits for it to end. Returns its status, or 128 plus the signal. */
int process_wait(pid_t process);

/* Does nothing for 0. */
void process_stop(pid_t process, int signal_number);

/* The start of a file, or "" if there is none. */
const char *file_text(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* The number after a key in /proc/PID/status, such as "VmRSS:". */
long process_figure(pid_t process, const char *key);

#endif
