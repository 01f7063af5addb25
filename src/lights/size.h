/* The width and height of a board that was read. */
#ifndef LIGHTS_SIZE_H
#define LIGHTS_SIZE_H

#include "lights/expectation.h"
#include "text/table.h"

/* Settles the expected size, or refuses a table whose shape is in doubt. */
bool find_size(Table *table, Expectation *expected, Error *error);

#endif
