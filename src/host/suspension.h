/* Ctrl+Z. Our children are in process groups of their own, where the terminal's signals do not
 * reach, so we stop and continue them along with ourselves, and take the pause off the clock. */
#ifndef HOST_SUSPENSION_H
#define HOST_SUSPENSION_H

#include "base/basics.h"

#include <sys/types.h>

/* Once, before any child is started. */
void suspension_set_up(void);

/* As fork, but the child leads a process group, which is suspended whenever we are. */
pid_t suspension_fork(void);

/* Before the child is reaped. */
void suspension_forget(pid_t child);

#endif
