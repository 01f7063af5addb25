#include "rules/shape.h"

#include "base/memory.h"
#include "gf2/grid.h"

#include <stdlib.h>
#include <string.h>

const char *const shape_words[SHAPE_KINDS] = {"grid",     "row",   "ring", "hexagon",
                                              "triangle", "graph", "list"};

int shape_lamps(ShapeKind kind, int size)
{
    if (kind == SHAPE_HEXAGON)
        return 3 * size * (size - 1) + 1;
    return kind == SHAPE_TRIANGLE ? size * (size + 1) / 2 : size;
}

int shape_size_within(ShapeKind kind, int lamps)
{
    int size = 0;
    while (shape_lamps(kind, size + 1) <= lamps)
        size++;
    return size;
}

int shape_row_length(ShapeKind kind, int size, int row)
{
    if (kind == SHAPE_HEXAGON)
        return row < 2 * size - 1 ? 2 * size - 1 - abs(row - (size - 1)) : 0;
    if (kind == SHAPE_TRIANGLE)
        return row < size ? row + 1 : 0;
    return row == 0 ? size : 0;
}

/* Who touches whom is first a square of bits, which puts the edges in order and drops repeats. */
static void join(Grid *touches, int a, int b)
{
    if (grid_get(touches, a, b))
        return;
    grid_flip(touches, a, b);
    if (a != b)
        grid_flip(touches, b, a);
}

/* Frees the square. */
static Shape *assemble(ShapeKind kind, int size, Names names, Grid *touches)
{
    Shape *shape = allocate(1, sizeof *shape);
    *shape = (Shape){kind, size, touches->height, names, .owners = 1};
    shape->starts = allocate((size_t)shape->lamp_count + 1, sizeof(int));
    shape->touching = allocate(grid_count(touches), sizeof(int));
    for (int lamp = 0, count = 0; lamp < shape->lamp_count; lamp++) {
        for (size_t word = 0; word < touches->stride; word++)
            for (Word bits = grid_row(touches, lamp)[word]; bits; bits &= bits - 1)
                shape->touching[count++] = (int)word * WORD_BITS + word_lowest(bits);
        shape->starts[lamp + 1] = count;
    }
    grid_free(touches);
    return shape;
}

/* The rows are centred and differ by one lamp, so each lamp of the shorter touches two. */
static void join_rows(Grid *touches, int first, int length, int length_below)
{
    const bool widens = length_below > length;
    const int shorter = widens ? first : first + length, longer = widens ? first + length : first;
    for (int i = 0; i < MIN(length, length_below); i++) {
        join(touches, shorter + i, longer + i);
        join(touches, shorter + i, longer + i + 1);
    }
}

Shape *shape_new(ShapeKind kind, int size)
{
    const int count = shape_lamps(kind, size);
    Grid touches = grid_new(count, count);
    for (int row = 0, first = 0; first < count; row++) {
        const int length = shape_row_length(kind, size, row);
        for (int i = 1; i < length; i++)
            join(&touches, first + i - 1, first + i);
        join_rows(&touches, first, length, shape_row_length(kind, size, row + 1));
        first += length;
    }
    if (kind == SHAPE_RING && count > 1)
        join(&touches, count - 1, 0);
    return assemble(kind, size, names_numbered(1, count), &touches);
}

Shape *shape_new_graph(Names names, const Edge *edges, size_t edge_count)
{
    Grid touches = grid_new(names.count, names.count);
    for (size_t i = 0; i < edge_count; i++)
        join(&touches, edges[i].from, edges[i].to);
    return assemble(SHAPE_GRAPH, names.count, names, &touches);
}

Shape *shape_new_list(Names lamps_then_buttons, int lamp_count)
{
    Grid touches = grid_new(lamp_count, lamp_count);
    return assemble(SHAPE_LIST, lamp_count, lamps_then_buttons, &touches);
}

Shape *shape_share(Shape *shape)
{
    if (shape)
        shape->owners++;
    return shape;
}

void shape_release(Shape *shape)
{
    if (!shape || --shape->owners > 0)
        return;
    names_free(&shape->names);
    free(shape->starts);
    free(shape->touching);
    free(shape->places);
    free(shape);
}

bool shape_equal(const Shape *a, const Shape *b)
{
    if (a == b || !a || !b)
        return a == b;
    const size_t lamps = (size_t)a->lamp_count;
    return a->kind == b->kind && a->lamp_count == b->lamp_count &&
           memcmp(a->starts, b->starts, (lamps + 1) * sizeof(int)) == 0 &&
           memcmp(a->touching, b->touching, (size_t)a->starts[lamps] * sizeof(int)) == 0 &&
           names_equal(&a->names, &b->names);
}
