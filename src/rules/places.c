#include "rules/places.h"

#include "base/memory.h"
#include "rules/graph_drawing.h"

#include <math.h>

static void place_in_rows(const Shape *shape, Point *places)
{
    const double row_height = sqrt(3) / 2;
    for (int row = 0, lamp = 0; lamp < shape->lamp_count; row++) {
        const int length = shape_row_length(shape->kind, shape->size, row);
        for (int i = 0; i < length; i++)
            places[lamp++] = (Point){i - length / 2.0, row * row_height};
    }
}

static void move_to_corner(Point *places, int count)
{
    Point least = places[0];
    for (int i = 1; i < count; i++)
        least = (Point){MIN(least.x, places[i].x), MIN(least.y, places[i].y)};
    for (int i = 0; i < count; i++)
        places[i] = (Point){places[i].x - least.x, places[i].y - least.y};
}

static const Point *places_of(Shape *shape)
{
    if (shape->places)
        return shape->places;
    shape->places = allocate((size_t)shape->lamp_count, sizeof(Point));
    if (shape->kind == SHAPE_GRAPH)
        draw_graph(shape, shape->places);
    else if (shape->kind == SHAPE_RING)
        draw_ring(shape->lamp_count, shape->places);
    else
        place_in_rows(shape, shape->places);
    move_to_corner(shape->places, shape->lamp_count);
    return shape->places;
}

Point cell_centre(const Rules *rules, Cell cell)
{
    if (!rules->shape)
        return (Point){cell.x, cell.y};
    return places_of(rules->shape)[cell_number(rules, cell)];
}

Point places_extent(const Rules *rules)
{
    if (!rules->shape)
        return (Point){rules->width - 1, rules->height - 1};
    const Point *places = places_of(rules->shape);
    Point most = {0, 0};
    for (int i = 0; i < rules->shape->lamp_count; i++)
        most = (Point){MAX(most.x, places[i].x), MAX(most.y, places[i].y)};
    return most;
}
