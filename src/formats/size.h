/* The width and height of a board that was read. */
#ifndef FORMATS_SIZE_H
#define FORMATS_SIZE_H

#include "formats/stated_rules.h"

/* Puts them in the expected rules, if they agree with all that is stated. */
bool find_size(Sheet *sheet, Block block, const StatedSize *stated, Expectation *expected,
               Error *error);

#endif
