/* Running the system's C compiler. This waits, and changes the working folder and the environment,
 * so it is for a child process. */
#ifndef HOST_DROPIN_COMPILER_H
#define HOST_DROPIN_COMPILER_H

#include "host/dropin/recipe.h"

#define LOG_FILE "log"

/* For that child: seconds and bytes. */
enum { COMPILING_TIME = 60 };
#define COMPILING_MEMORY ((size_t)1 << 31)

/* Leaves LIBRARY_FILE in the workshop, and what the compiler said in LOG_FILE. The error is worded
 * to follow the solver's name. */
bool compiler_run(const Recipe *recipe, const char *workshop, Error *error);

#endif
