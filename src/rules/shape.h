/* A puzzle that is no grid: a name for each cell, and which lamps touch. places.h says where they
 * are. A shape never changes, and Rules that have one share it.
 *
 * The cells lie in a hidden grid, in the order of their names: the lamps, then those buttons of a
 * list that are no lamps, then nameless holes to fill the last row. So name i belongs to
 * cell_at(rules, i), and whatever works on a grid with holes and wires works on a shape.
 *
 *     Puzzle puzzle = puzzle_new(&CLASSIC_RULES);
 *     puzzle_set_shape(&puzzle, shape_new(SHAPE_HEXAGON, 3)); */
#ifndef RULES_SHAPE_H
#define RULES_SHAPE_H

#include "rules/names.h"

enum {
    MAX_LAMPS = 4096, /* of a shape, and as many buttons */
    MAX_WINDOW_LAMPS = 127,
    MAX_WINDOW_LIST = 32, /* lamps, and as many buttons */
};

typedef enum {
    SHAPE_GRID, /* no Shape has this kind: it stands for having none */
    SHAPE_ROW,
    SHAPE_RING,
    SHAPE_HEXAGON,
    SHAPE_TRIANGLE,
    SHAPE_GRAPH,
    SHAPE_LIST, /* no lamps touch, and only a cell with a wire is a button */
    SHAPE_KINDS
} ShapeKind;

/* "grid", "row" and so on. */
extern const char *const shape_words[SHAPE_KINDS];

typedef struct {
    double x, y; /* y grows downwards */
} Point;

/* Two lamps that touch, by their numbers. */
typedef struct {
    int from, to;
} Edge;

typedef struct {
    ShapeKind kind;
    int size; /* the lamps along a side of a hexagon or triangle; otherwise all of them */
    int lamp_count;
    Names names;
    /* Lamp i touches touching[starts[i]] up to touching[starts[i + 1]], in rising order. Only in a
     * graph may a lamp touch itself, which counts under no-self. */
    int *starts, *touching;
    Point *places; /* NULL until places.h is asked */
    size_t owners;
} Shape;

/* A row, ring, hexagon or triangle: its kind and size say all. */
static inline bool shape_is_figure(ShapeKind kind)
{
    return kind >= SHAPE_ROW && kind <= SHAPE_TRIANGLE;
}

/* A figure, with lamps 1 to N: in reading order, or round a ring clockwise from the top. */
Shape *shape_new(ShapeKind kind, int size);

/* Both take over the names. An edge may be given twice, and either way round. */
Shape *shape_new_graph(Names names, const Edge *edges, size_t edge_count);
Shape *shape_new_list(Names lamps_then_buttons, int lamp_count);

/* All three accept NULL. */
Shape *shape_share(Shape *shape);
void shape_release(Shape *shape);
bool shape_equal(const Shape *a, const Shape *b);

/* How many lamps a figure of this size has, and the largest size that has at most so many. */
int shape_lamps(ShapeKind kind, int size);
int shape_size_within(ShapeKind kind, int lamps);

/* The lamps in one row of a figure, from row 0 at the top; 0 past the last. A ring is one row. */
int shape_row_length(ShapeKind kind, int size, int row);

#endif
