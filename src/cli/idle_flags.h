/* Flags that are allowed, but can change nothing in the puzzle at hand. */
#ifndef CLI_IDLE_FLAGS_H
#define CLI_IDLE_FLAGS_H

#include "cli/options.h"

/* On standard error, a line for each. */
void warn_of_idle_flags(const Options *options, const Rules *rules);

#endif
