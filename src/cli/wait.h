/* How a command waits for a solver. */
#ifndef CLI_WAIT_H
#define CLI_WAIT_H

#include "host/query.h"

/* Waits for a query's answers, showing its progress. After an interruption, it asks for the best
 * so far. */
void await_query(Query *query);

/* Between these two, the first Ctrl+C is only noted, and a second ends the program. Where we were
 * started with it ignored, it stays so. Each may be called twice. */
void interruption_catch(void);
void interruption_release(void);

bool was_interrupted(void);

#endif
