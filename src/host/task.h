/* Slow or untrusted work in a child process. The child starts with a copy of our memory and
 * leaves its results in memory from shared_allocate, so there is no protocol, and a crash loses
 * nothing that was written before. One socket tells us when the child has ended, and the child
 * when we have, so it cannot outlive us. */
#ifndef HOST_TASK_H
#define HOST_TASK_H

#include "base/basics.h"

#include <sys/types.h>

typedef struct {
    pid_t process; /* 0 when none is running */
    int link;      /* becomes readable when the work has ended */
} Task;

typedef enum {
    ENDING_RETURNED,
    ENDING_EXITED,    /* `code` is the status */
    ENDING_SIGNALLED, /* `code` is the signal */
    ENDING_NO_MEMORY,
    ENDING_NOT_STARTED, /* `code` is the errno */
    ENDING_TOO_SLOW,    /* never from a task itself: we had to stop it */
} EndingKind;

typedef struct {
    EndingKind kind;
    int code;
} Ending;

/* Calls work(argument) in a child that may allocate `memory` bytes at most. Only Linux counts
 * mapped memory towards that. Sets errno if it cannot. */
bool task_start(Task *task, void (*work)(void *), void *argument, size_t memory);

/* The descriptor to poll, or -1. */
static inline int task_descriptor(const Task *task)
{
    return task->process ? task->link : -1;
}

/* Waits until the descriptor is readable or the moment has come. A signal cuts the wait short. */
bool wait_readable(int descriptor, double moment);

bool task_has_ended(const Task *task);

/* Ends the child if it still runs, along with anything that it started, and says how it went. */
Ending task_finish(Task *task);

/* As task_finish, but lets a child that is stuck tell us first if it had run out of memory. */
Ending task_interrupt(Task *task);

/* Ends any child, with no interest in its fate. */
void task_cancel(Task *task);

#endif
