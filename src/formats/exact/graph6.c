#include "formats/exact/graph6.h"

#include "base/string.h"
#include "rules/shape.h"

enum { LOWEST = '?', HIGHEST = '~', BITS_PER_CHARACTER = 6 };

static const char HEADER[] = ">>graph6<<";

/* One character, or ~ and three more. A second ~ announces far more than the limit, and reads so.
 */
static bool take_vertex_count(Slice *line, int *count)
{
    const bool is_long = *line->from == HIGHEST;
    const size_t length = is_long ? 4 : 1;
    if (slice_length(*line) < length)
        return false;
    *count = 0;
    for (size_t i = is_long ? 1 : 0; i < length; i++)
        *count = *count << BITS_PER_CHARACTER | (line->from[i] - LOWEST);
    line->from += length;
    return true;
}

bool graph6_parse(Text *text, Slice line, Graph6 *graph, Error *error)
{
    if (*line.from == HEADER[0] && slice_starts(line, HEADER))
        line.from += sizeof HEADER - 1;
    const char *start = line.from;
    if (is_among(*start, ":;&>"))
        return FAIL_IN(text, start, error,
                       "this is not graph6; nauty's copyg -g makes that of sparse6");
    for (const char *c = start; c < line.to; c++)
        if (*c < LOWEST || *c > HIGHEST)
            return FAIL_IN(text, c, error, "%s cannot be in graph6, which has only ? to ~",
                           text_quote_symbol(text, *c).text);

    if (start == line.to || !take_vertex_count(&line, &graph->vertex_count) ||
        graph->vertex_count == 0)
        return FAIL_IN(text, start, error, "this graph6 line has no vertices");
    const size_t vertices = (size_t)graph->vertex_count;
    if (vertices > MAX_LAMPS)
        return FAIL_IN(text, start, error, "this graph is past the limit of %d lamps", MAX_LAMPS);
    const size_t pairs = vertices * (vertices - 1) / 2;
    const size_t needed = (pairs + BITS_PER_CHARACTER - 1) / BITS_PER_CHARACTER;
    graph->pairs = line.from;
    return slice_length(line) == needed ||
           FAIL_IN(text, line.from + MIN(slice_length(line), needed), error,
                   "a graph6 line for %zu %s has %zu characters, and this has %zu", vertices,
                   plural(vertices, "vertex", "vertices"), (size_t)(line.from - start) + needed,
                   (size_t)(line.to - start));
}

void graph6_fill(const Graph6 *graph, Grid *adjacency)
{
    const char *next = graph->pairs;
    int bits = 0, left = 0;
    for (int b = 1; b < graph->vertex_count; b++) {
        for (int a = 0; a < b; a++) {
            if (left == 0) {
                bits = *next++ - LOWEST;
                left = BITS_PER_CHARACTER;
            }
            const bool joined = bits >> --left & 1;
            bit_add(grid_row(adjacency, a), (size_t)b, joined);
            bit_add(grid_row(adjacency, b), (size_t)a, joined);
        }
    }
}
