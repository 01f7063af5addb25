/* Where to draw each cell, on a grid or a shape. A place is the centre of a lamp, no two are less
 * than 1 apart, and the least x and y are 0. A shape works its places out when first asked.
 *
 * A list's lamps stand in a row. Its buttons have no place, since a list is drawn as a table. */
#ifndef RULES_PLACES_H
#define RULES_PLACES_H

#include "rules/rules.h"

/* For a lamp, or a hole where one could be: the first rules_place_count cells. */
Point cell_centre(const Rules *rules, Cell cell);

/* The greatest x and y. */
Point places_extent(const Rules *rules);

#endif
