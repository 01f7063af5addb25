/* Finds places for the lamps of a graph. The same graph always gets the same ones, and no two are
 * less than 1 apart. */
#ifndef RULES_GRAPH_DRAWING_H
#define RULES_GRAPH_DRAWING_H

#include "rules/shape.h"

void draw_graph(const Shape *graph, Point *places);

/* Clockwise from the top. */
void draw_ring(int count, Point *places);

#endif
