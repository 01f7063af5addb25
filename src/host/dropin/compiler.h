/* Running the system's C compiler. This waits, and changes the working folder and the environment,
 * so it is for a child process. */
#ifndef HOST_DROPIN_COMPILER_H
#define HOST_DROPIN_COMPILER_H

#include "host/dropin/recipe.h"

/* Leaves LIBRARY_FILE in the workshop. The error is worded to follow the solver's name. */
bool compiler_run(const Recipe *recipe, const char *workshop, Error *error);

#endif
