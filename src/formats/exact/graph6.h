/* graph6, as nauty's formats.txt defines it: a graph on one line of the characters ? to ~. */
#ifndef FORMATS_EXACT_GRAPH6_H
#define FORMATS_EXACT_GRAPH6_H

#include "formats/text.h"
#include "gf2/grid.h"

typedef struct {
    int vertex_count;
    const char *pairs; /* six to a character: (0,1), (0,2), (1,2), (0,3) and so on */
} Graph6;

/* Checks a line of the text. */
bool graph6_parse(Text *text, Slice line, Graph6 *graph, Error *error);

/* Flips the bits at (a, b) and (b, a) for each edge, in a square of the graph's size. */
void graph6_fill(const Graph6 *graph, Grid *adjacency);

#endif
