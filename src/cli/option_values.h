/* From the text of one option's value to its member of the Options. */
#ifndef CLI_OPTION_VALUES_H
#define CLI_OPTION_VALUES_H

#include "cli/options.h"

/* Options are to be taken in the order of their enum. */
bool parse_option_value(Option option, const char *text, Options *options, Error *error);

/* As solver_find, and warns if the user may have meant a file of their own. */
bool parse_solver(const char *text, Solver *solver, Error *error);

/* NULL where it is not on offer. */
const char *format_name(const Options *options, Format format);

#endif
