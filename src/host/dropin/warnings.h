/* What the compiler has to say of a dropped-in solver. The copy that runs is compiled without
 * warnings, so that none can stop it under the user's CFLAGS; this compiles it once more. */
#ifndef HOST_DROPIN_WARNINGS_H
#define HOST_DROPIN_WARNINGS_H

#include "host/solvers.h"

/* Waits for the compiler. Returns the first of its lines, made printable, for the caller to free;
 * or NULL if it says nothing, or the solver is built in. */
char *solver_warnings(const Solver *solver);

#endif
