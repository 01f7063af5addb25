#include "modular/part.h"

#include "base/memory.h"
#include "modular/lanes.h"

#include <stdlib.h>

/* For the copies of the generators. A part that finds too little left is partial. */
enum { MAX_COPIED_BYTES = 64 << 20 };

static int find_leader(int *leaders, int generator)
{
    while (leaders[generator] != generator)
        generator = leaders[generator] = leaders[leaders[generator]];
    return generator;
}

/* Numbers the parts and counts them. A place that no generator touches is in part -1. */
static size_t label_parts(const Span *span, int *part_of_generator, int *part_of_place)
{
    int *leaders = allocate((size_t)span->count, sizeof *leaders);
    int *toucher = part_of_place; /* until the parts have numbers */
    for (size_t place = 0; place < span->length; place++)
        toucher[place] = -1;
    for (int i = 0; i < span->count; i++) {
        const Digit *generator = span_generator(span, i);
        leaders[i] = i;
        for (size_t place = 0; place < span->length; place++) {
            if (generator[place] && toucher[place] >= 0)
                leaders[find_leader(leaders, toucher[place])] = i;
            if (generator[place])
                toucher[place] = i;
        }
    }
    int count = 0;
    for (int i = span->count - 1; i >= 0; i--) /* a leader comes after those that it leads */
        part_of_generator[i] = leaders[i] == i ? count++ : part_of_generator[leaders[i]];
    for (size_t place = 0; place < span->length; place++)
        part_of_place[place] = toucher[place] < 0 ? -1 : part_of_generator[toucher[place]];
    free(leaders);
    return (size_t)count;
}

static void gather(const Part *part, const Digit *whole, Digit *digits)
{
    for (size_t i = 0; i < part->place_count; i++)
        digits[i] = whole[part->places[i]];
}

/* Fills in the part with this number, and takes what it copies from `room`. */
static Part make_part(const Span *span, Digit *vector, int number, const int *part_of_generator,
                      const int *part_of_place, size_t *room)
{
    Part part = {.vector = vector};
    size_t capacity = 0, wanted = 0;
    for (size_t place = 0; place < span->length; place++)
        if (part_of_place[place] == number) {
            part.places = reserve(part.places, &capacity, part.place_count + 1, sizeof(int));
            part.places[part.place_count++] = (int)place;
        }
    for (int i = 0; i < span->count; i++)
        wanted += part_of_generator[i] == number;

    const size_t length = (part.place_count / LANE_COUNT + 1) * LANE_COUNT;
    const size_t count = MIN(wanted, *room / length);
    *room -= count * length;
    part.span = (Span){span->modulus,
                       length,
                       .orders = allocate(count, sizeof(int)),
                       .generators = allocate(count, length),
                       .partial = count < wanted,
                       .both_ways = span->both_ways};
    for (int i = 0; (size_t)part.span.count < count; i++)
        if (part_of_generator[i] == number) {
            gather(&part, span_generator(span, i), span_generator(&part.span, part.span.count));
            part.span.orders[part.span.count++] = span->orders[i];
        }
    part.start = allocate(length, 1);
    gather(&part, vector, part.start);
    part.weight = span_weigh(&part.span, part.start);
    return part;
}

static int by_generators(const void *a, const void *b)
{
    const Part *first = a, *second = b;
    return first->span.count - second->span.count;
}

Part *parts_split(const Span *span, Digit *vector, size_t *count)
{
    int *part_of_generator = allocate((size_t)span->count, sizeof(int));
    int *part_of_place = allocate(span->length, sizeof(int));
    size_t room = MAX_COPIED_BYTES;
    *count = label_parts(span, part_of_generator, part_of_place);
    Part *parts = allocate(*count, sizeof *parts);
    for (size_t i = 0; i < *count; i++)
        parts[i] = make_part(span, vector, (int)i, part_of_generator, part_of_place, &room);
    qsort(parts, *count, sizeof *parts, by_generators);
    free(part_of_generator);
    free(part_of_place);
    return parts;
}

void parts_free(Part *parts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        span_free(&parts[i].span);
        free(parts[i].start);
        free(parts[i].places);
    }
    free(parts);
}

void part_adopt(Part *part, const Digit *digits, const Watch *watch)
{
    const size_t before = part->weight;
    for (size_t i = 0; i < part->place_count; i++)
        part->vector[part->places[i]] = digits[i];
    part->weight = span_weigh(&part->span, digits);
    if (part->weight < before)
        watch_improved(watch);
}
