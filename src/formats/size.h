/* The width and height of a board that was read. */
#ifndef FORMATS_SIZE_H
#define FORMATS_SIZE_H

#include "formats/loose/table.h"
#include "formats/stated_rules.h"

/* Settles the expected size, or refuses a table whose shape is in doubt. */
bool find_size(Table *table, Expectation *expected, Error *error);

#endif
