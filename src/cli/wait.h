/* How a command waits for a solver. */
#ifndef CLI_WAIT_H
#define CLI_WAIT_H

#include "host/query.h"

/* Waits for a query's answers, showing its progress. With `interruptible`, the first Ctrl+C asks
 * for the best so far instead of ending the program. */
void await_query(Query *query, bool interruptible);

#endif
