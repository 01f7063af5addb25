/* Each lamp is moved, again and again, to where its distances from all the others best match the
 * number of edges between them: stress majorization. That can get stuck in a tangle, so a small
 * graph is drawn from several starts, and as a ring, and the clearest drawing is kept. */
#include "rules/graph_drawing.h"

#include "base/memory.h"
#include "base/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    PAIRS_TO_WEIGH = 60 * 1000 * 1000, /* in all, which takes a fraction of a second */
    FEWEST_ROUNDS = 8,
    MOST_ROUNDS = 150,
    MOST_STARTS = 16,
    MOST_NUDGES = 2000,
    MOST_EDGES_TO_JUDGE = 400,
};

static const double TURN = 6.283185307179586;
static const double EDGE_LENGTH = 1.9; /* so that an edge shows between its lamps */

typedef struct {
    const Shape *graph;
    int count;
    uint16_t *hops; /* between each two lamps */
    Point *places;
} Drawing;

void draw_ring(int count, Point *places)
{
    const double radius = count > 1 ? 0.5 / sin(TURN / 2 / count) : 0;
    for (int i = 0; i < count; i++)
        places[i] = (Point){radius * sin(TURN * i / count), -radius * cos(TURN * i / count)};
}

static double distance(Point a, Point b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static uint16_t *hops_from(const Drawing *drawing, int lamp)
{
    return drawing->hops + (size_t)lamp * (size_t)drawing->count;
}

/* A breadth-first search, which leaves 0 for the lamps that it cannot reach. Returns the most. */
static int count_hops(const Drawing *drawing, int start, int *queue)
{
    const Shape *graph = drawing->graph;
    uint16_t *hops = hops_from(drawing, start);
    int queued = 0;
    queue[queued++] = start;
    for (int next = 0; next < queued && queued < drawing->count; next++) {
        const int lamp = queue[next];
        for (int at = graph->starts[lamp]; at < graph->starts[lamp + 1]; at++) {
            const int other = graph->touching[at];
            if (other == start || hops[other] > 0)
                continue;
            hops[other] = hops[lamp] + 1;
            queue[queued++] = other;
        }
    }
    return hops[queue[queued - 1]];
}

/* Parts that no edge joins are kept a little farther apart than any part is wide. */
static void measure(Drawing *drawing)
{
    const size_t count = (size_t)drawing->count;
    int *queue = allocate(count, sizeof *queue), widest = 0;
    drawing->hops = allocate(count * count, sizeof *drawing->hops);
    for (int lamp = 0; lamp < drawing->count; lamp++) {
        const int farthest = count_hops(drawing, lamp, queue);
        widest = MAX(widest, farthest);
    }
    for (int lamp = 0; lamp < drawing->count; lamp++) {
        uint16_t *hops = hops_from(drawing, lamp);
        for (int other = 0; other < drawing->count; other++)
            if (hops[other] == 0 && other != lamp)
                hops[other] = (uint16_t)(widest + 1);
    }
    free(queue);
}

static double random_share(Random *random)
{
    return (double)random_below(random, 1 << 20) / (1 << 20);
}

/* The lamp that is farthest from the nearest of some poles, each given by its hops. */
static int farthest_lamp(const Drawing *drawing, const uint16_t *const *poles, int pole_count)
{
    int farthest = 0, most = -1;
    for (int lamp = 0; lamp < drawing->count; lamp++) {
        int nearest = poles[0][lamp];
        for (int i = 1; i < pole_count; i++)
            nearest = MIN(nearest, poles[i][lamp]);
        if (nearest > most) {
            most = nearest;
            farthest = lamp;
        }
    }
    return farthest;
}

/* Each axis runs between two lamps that are far apart, which already gives the broad outline. */
static void sketch(const Drawing *drawing, Random *random)
{
    const uint16_t *poles[4];
    int pole = (int)random_below(random, (size_t)drawing->count);
    for (int i = 0; i < 4; i++) {
        poles[i] = hops_from(drawing, pole);
        pole = farthest_lamp(drawing, poles, i + 1);
    }
    for (int lamp = 0; lamp < drawing->count; lamp++) {
        drawing->places[lamp].x = poles[0][lamp] - poles[1][lamp] + 2 * random_share(random);
        drawing->places[lamp].y = poles[2][lamp] - poles[3][lamp] + 2 * random_share(random);
    }
}

/* Near lamps have the most say, and one that is too close for comfort has more still. */
static void relax(const Drawing *drawing, int lamp, bool spread)
{
    const Point here = drawing->places[lamp];
    const uint16_t *hops = hops_from(drawing, lamp);
    Point sum = {0, 0};
    double weights = 0;
    for (int other = 0; other < drawing->count; other++) {
        const Point there = drawing->places[other];
        const double apart = distance(here, there);
        if (other == lamp || apart == 0)
            continue;
        const bool crowds = spread && apart < 1;
        const double wanted = crowds ? 1.2 : EDGE_LENGTH * hops[other];
        const double weight = crowds ? 4 : 1.0 / (hops[other] * hops[other]);
        sum.x += weight * (there.x + (here.x - there.x) * wanted / apart);
        sum.y += weight * (there.y + (here.y - there.y) * wanted / apart);
        weights += weight;
    }
    if (weights > 0)
        drawing->places[lamp] = (Point){sum.x / weights, sum.y / weights};
}

/* Turns the drawing so that it lies along its length. */
static void level(const Drawing *drawing)
{
    Point mean = {0, 0};
    double xx = 0, xy = 0, yy = 0;
    Point *places = drawing->places;
    for (int i = 0; i < drawing->count; i++) {
        mean.x += places[i].x / drawing->count;
        mean.y += places[i].y / drawing->count;
    }
    for (int i = 0; i < drawing->count; i++) {
        places[i] = (Point){places[i].x - mean.x, places[i].y - mean.y};
        xx += places[i].x * places[i].x;
        xy += places[i].x * places[i].y;
        yy += places[i].y * places[i].y;
    }
    const bool is_round = hypot(xx - yy, 2 * xy) < 0.05 * (xx + yy); /* then lamp 0 goes on top */
    const double angle =
        is_round ? atan2(places[0].y, places[0].x) + TURN / 4 : atan2(2 * xy, xx - yy) / 2;
    for (int i = 0; i < drawing->count; i++)
        places[i] = (Point){places[i].x * cos(angle) + places[i].y * sin(angle),
                            places[i].y * cos(angle) - places[i].x * sin(angle)};
}

static bool is_clear_of(const Point *places, int count, Point place)
{
    for (int i = 0; i < count; i++)
        if (fabs(places[i].x - place.x) < 1 && distance(places[i], place) < 1)
            return false;
    return true;
}

/* A lamp that is still too near an earlier one moves out along a spiral until it has room. */
static void make_room(const Drawing *drawing)
{
    const double golden_angle = 2.399963229728653;
    for (int lamp = 1; lamp < drawing->count; lamp++) {
        const Point wanted = drawing->places[lamp];
        Point *place = &drawing->places[lamp];
        for (int step = 1; !is_clear_of(drawing->places, lamp, *place); step++)
            *place = (Point){wanted.x + 0.15 * step * cos(golden_angle * step),
                             wanted.y + 0.15 * step * sin(golden_angle * step)};
    }
}

/* Positive if `point` is on one side of the line from a to b, and negative on the other. */
static double side_of(Point a, Point b, Point point)
{
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

static bool passes_under(Point a, Point b, Point lamp)
{
    const double length = distance(a, b);
    return distance(a, lamp) < length && distance(b, lamp) < length &&
           fabs(side_of(a, b, lamp)) < 0.5 * length;
}

static bool cross(Point a, Point b, Point c, Point d)
{
    return side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0;
}

/* An edge that passes under a lamp seems to end there, which is far worse than a crossing. */
static int faults_of_edge(const Drawing *drawing, int from, int to)
{
    const Shape *graph = drawing->graph;
    const Point *places = drawing->places;
    int faults = 0;
    for (int lamp = 0; lamp < drawing->count; lamp++) {
        if (lamp == from || lamp == to)
            continue;
        if (passes_under(places[from], places[to], places[lamp]))
            faults += 16; /* as eight crossings, since each of those counts for both its edges */
        for (int at = graph->starts[lamp]; at < graph->starts[lamp + 1]; at++) {
            const int end = graph->touching[at];
            const bool is_apart = end != from && end != to;
            if (end > lamp && is_apart &&
                cross(places[from], places[to], places[lamp], places[end]))
                faults++;
        }
    }
    return faults;
}

static int count_faults(const Drawing *drawing)
{
    const Shape *graph = drawing->graph;
    int faults = 0;
    for (int lamp = 0; lamp < drawing->count; lamp++)
        for (int at = graph->starts[lamp]; at < graph->starts[lamp + 1]; at++)
            if (graph->touching[at] > lamp)
                faults += faults_of_edge(drawing, lamp, graph->touching[at]);
    return faults;
}

static void draw_by_stress(const Drawing *drawing, int rounds, Random *random)
{
    sketch(drawing, random);
    for (int round = 0; round < rounds; round++)
        for (int lamp = 0; lamp < drawing->count; lamp++)
            relax(drawing, lamp, round > rounds * 2 / 3);
    level(drawing);
    make_room(drawing);
}

/* Nudges lamps at random, and keeps each nudge that makes the drawing clearer. */
static void tidy(const Drawing *drawing, int faults, Random *random)
{
    const int touches = drawing->graph->starts[drawing->count];
    const int tries =
        MIN(PAIRS_TO_WEIGH / 8 / (1 + touches * (touches + drawing->count)), MOST_NUDGES);
    for (int i = 0; i < tries && faults > 0; i++) {
        const int lamp = (int)random_below(random, (size_t)drawing->count), later = lamp + 1;
        Point *place = &drawing->places[lamp];
        const Point before = *place;
        place->x += random_share(random) - 0.5;
        place->y += random_share(random) - 0.5;
        const bool has_room = is_clear_of(drawing->places, lamp, *place) &&
                              is_clear_of(place + 1, drawing->count - later, *place);
        const int left = has_room ? count_faults(drawing) : faults;
        if (left >= faults)
            *place = before;
        faults = MIN(faults, left);
    }
}

static void draw_as_ring(const Drawing *drawing)
{
    draw_ring(drawing->count, drawing->places);
    for (Point *place = drawing->places; place < drawing->places + drawing->count; place++)
        *place = (Point){place->x * EDGE_LENGTH, place->y * EDGE_LENGTH};
}

void draw_graph(const Shape *graph, Point *places)
{
    Drawing best = {graph, graph->lamp_count, .places = places};
    const int affordable = PAIRS_TO_WEIGH / best.count / best.count;
    const int rounds = CLAMP(affordable, FEWEST_ROUNDS, MOST_ROUNDS);
    const bool small = graph->starts[best.count] / 2 <= MOST_EDGES_TO_JUDGE;
    const int starts = small ? MIN(affordable / rounds / 4, MOST_STARTS) : 0;
    Random random = {0};
    measure(&best);
    draw_by_stress(&best, rounds, &random);

    Drawing trial = best;
    trial.places = allocate((size_t)best.count, sizeof(Point));
    int fewest = starts > 0 ? count_faults(&best) : 0;
    for (int start = 1; start <= starts && fewest > 0; start++) {
        if (start < starts)
            draw_by_stress(&trial, rounds, &random);
        else
            draw_as_ring(&trial);
        const int faults = count_faults(&trial);
        if (faults < fewest)
            memcpy(places, trial.places, (size_t)best.count * sizeof(Point));
        fewest = MIN(fewest, faults);
    }
    if (starts > 0)
        tidy(&best, fewest, &random);
    free(trial.places);
    free(best.hops);
}
