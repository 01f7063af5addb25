/* What a shell offers at the Tab key. desktop/xlightoff.bash asks for it. */
#ifndef CLI_COMPLETION_H
#define CLI_COMPLETION_H

#include "base/basics.h"

/* The words are those after the program's name, and the last is the one being typed. Prints each
 * word that it could become, one a line. No solver is compiled or run for that. */
void complete_words(char *const *words, size_t count);

#endif
