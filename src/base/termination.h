/* Turns a request to end, such as SIGTERM, into something that an event loop can wait for. */
#ifndef BASE_TERMINATION_H
#define BASE_TERMINATION_H

/* Returns a descriptor that becomes readable then, or -1. A second signal ends the process at
 * once, and one that was being ignored stays so. */
int termination_watch(void);

/* If a signal came, dies of it, as the parent expects. */
void termination_finish(int descriptor);

#endif
