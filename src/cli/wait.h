/* How a command waits for a solver. */
#ifndef CLI_WAIT_H
#define CLI_WAIT_H

#include "host/query.h"

/* Waits for a query's answers, showing its progress. After an interruption, it asks for the best
 * so far. */
void await_query(Query *query);

/* Waits until the solver is ready to run, or known not to be. */
About await_about(const Solver *solver);

/* Complains that the solver failed so, and returns the status for that. */
ExitStatus report_failure(const Solver *solver, const char *cause);

/* Between these two, the first Ctrl+C is only noted, and a second ends the program. Where we were
 * started with it ignored, it stays so. Each may be called twice. */
void interruption_catch(void);
void interruption_release(void);

bool was_interrupted(void);

#endif
