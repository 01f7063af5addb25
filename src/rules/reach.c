#include "rules/reach.h"

#include "base/memory.h"

#include <stdlib.h>

/* On a torus, the shortest way to the same place. */
static int shortest_way(int distance, int size)
{
    const int forward = (distance % size + size) % size;
    return forward > size / 2 ? forward - size : forward;
}

static void add_offset(Reach *reach, size_t *capacity, Offset offset)
{
    reach->offsets = reserve(reach->offsets, capacity, reach->count + 1, sizeof(Offset));
    reach->offsets[reach->count++] = offset;
}

static void add_ray(Reach *reach, size_t *capacity, Offset step, bool rides)
{
    const Rules *rules = &reach->rules;
    Offset at = {0, 0};
    do {
        at = (Offset){at.dx + step.dx, at.dy + step.dy};
        if (rules->torus)
            at = (Offset){shortest_way(at.dx, rules->width), shortest_way(at.dy, rules->height)};
        if (abs(at.dx) >= rules->width || abs(at.dy) >= rules->height)
            return;
        add_offset(reach, capacity, at);
    } while (rides && (at.dx != 0 || at.dy != 0));
}

static int in_reading_order(const void *a, const void *b)
{
    const Offset *first = a, *second = b;
    return first->dy != second->dy ? first->dy - second->dy : first->dx - second->dx;
}

/* A leap in all eight directions. Some of them may be the same. */
static void add_leap(Reach *reach, size_t *capacity, Leap leap, bool rides)
{
    static const Offset signs[] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        const int far = signs[i].dx * leap.far, near = signs[i].dy * leap.near;
        add_ray(reach, capacity, (Offset){far, near}, rides);
        add_ray(reach, capacity, (Offset){near, far}, rides);
    }
}

/* A cell that is reached twice counts once, and under no-self the cell itself not at all. */
static void sort_offsets(Reach *reach)
{
    qsort(reach->offsets, reach->count, sizeof(Offset), in_reading_order);
    size_t kept = 0;
    for (size_t i = 0; i < reach->count; i++) {
        const Offset offset = reach->offsets[i];
        const bool is_repeat =
            kept > 0 && in_reading_order(&offset, &reach->offsets[kept - 1]) == 0;
        const bool is_skipped = reach->rules.no_self && offset.dx == 0 && offset.dy == 0;
        if (!is_repeat && !is_skipped)
            reach->offsets[kept++] = offset;
    }
    reach->count = kept;
}

static size_t find_widest(const Reach *reach)
{
    const Rules *rules = &reach->rules;
    size_t widest = rules->shape ? 1 : reach->count;
    const bool presses_differ = rules->shape || rules_wire_count(rules) > 0;
    for (size_t i = 0; presses_differ && i < rules_cells(rules); i++) {
        size_t sum = 0;
        for (Walk walk = reach_walk(reach, cell_at(rules, i)); walk_next(&walk);)
            sum += (size_t)walk.step;
        widest = MAX(widest, sum);
    }
    return widest;
}

Reach reach_new(const Rules *rules)
{
    Reach reach = {.rules = rules_clone(rules), .is_cross = rules_are_plain_wazir(rules)};
    size_t capacity = 0;
    add_offset(&reach, &capacity, (Offset){0, 0});
    for (int i = 0; i < LEAP_COUNT; i++)
        if (rules->piece.leaps >> i & 1)
            add_leap(&reach, &capacity, leaps[i], rules->piece.rides >> i & 1);
    sort_offsets(&reach);
    reach.widest = find_widest(&reach);
    return reach;
}

void reach_free(Reach *reach)
{
    rules_free(&reach->rules);
    free(reach->offsets);
    *reach = (Reach){0};
}

/* -1 if that leaves the board. */
static inline int move_along(int position, int distance, int size, bool torus)
{
    position += distance;
    if (position >= 0 && position < size)
        return position;
    if (!torus)
        return -1;
    return position < 0 ? position + size : position - size;
}

bool reach_cell(const Reach *reach, Cell from, size_t index, Cell *to)
{
    const Rules *rules = &reach->rules;
    to->x = move_along(from.x, reach->offsets[index].dx, rules->width, rules->torus);
    to->y = move_along(from.y, reach->offsets[index].dy, rules->height, rules->torus);
    return to->x >= 0 && to->y >= 0;
}

Walk reach_walk(const Reach *reach, Cell button)
{
    const Rules *rules = &reach->rules;
    Walk walk = {.reach = reach, .wire = rules_wire(rules, button), .button = button, .step = 1};
    if (walk.wire) {
        walk.end = walk.wire->count;
    } else if (rules_is_button(rules, button) && rules->shape) {
        const int *start = &rules->shape->starts[cell_number(rules, button)];
        const size_t touching = (size_t)(start[1] - start[0]);
        walk.end = rules->no_self ? touching : touching + 1;
    } else if (rules_is_button(rules, button)) {
        walk.end = reach->count;
    }
    return walk;
}

static bool follow_link(Walk *walk, size_t index)
{
    const int states = rules_states(&walk->reach->rules);
    const Link *link = &walk->wire->links[index];
    walk->lamp = link->lamp;
    walk->step = link->step == 1 ? 1 : (link->step % states + states) % states;
    return walk->step != 0;
}

/* Goes to the lamps that touch the button, and last to its own, which it reaches once. */
static bool follow_shape(Walk *walk, size_t index)
{
    const Rules *rules = &walk->reach->rules;
    const int *start = &rules->shape->starts[cell_number(rules, walk->button)];
    if (start[0] + (int)index == start[1]) {
        walk->lamp = walk->button;
        return true;
    }
    walk->lamp = cell_at(rules, (size_t)rules->shape->touching[(size_t)start[0] + index]);
    if (cell_equal(walk->lamp, walk->button))
        return rules->no_self;
    return rules_is_lamp(rules, walk->lamp);
}

static bool follow_piece(Walk *walk, size_t index)
{
    return reach_cell(walk->reach, walk->button, index, &walk->lamp) &&
           rules_is_lamp(&walk->reach->rules, walk->lamp);
}

bool walk_next(Walk *walk)
{
    bool found = false;
    while (!found && walk->next < walk->end) {
        const size_t index = walk->next++;
        if (walk->wire)
            found = follow_link(walk, index);
        else if (walk->reach->rules.shape)
            found = follow_shape(walk, index);
        else
            found = follow_piece(walk, index);
    }
    return found;
}

void reach_spell_out(Rules *rules, Cell button)
{
    if (rules_wire(rules, button))
        return;
    Reach reach = reach_new(rules);
    Cell *lamps = allocate(reach.widest, sizeof *lamps);
    size_t count = 0;
    for (Walk walk = reach_walk(&reach, button); walk_next(&walk);)
        lamps[count++] = walk.lamp;
    reach_free(&reach);
    rules_set_wire(rules, button, lamps, count);
    free(lamps);
}

void reach_press(const Reach *reach, Cell button, int times, Board *lights)
{
    for (Walk walk = reach_walk(reach, button); times != 0 && walk_next(&walk);)
        board_add(lights, walk.lamp, times * walk.step);
}

static void apply_to_words(const Reach *reach, const Grid *presses, int y, Word *restrict row)
{
    const Rules *rules = &reach->rules;
    const size_t words = presses->stride;
    for (const Offset *offset = reach->offsets; offset < reach->offsets + reach->count; offset++) {
        const int from = move_along(y, offset->dy, rules->height, rules->torus);
        if (from < 0)
            continue;
        bits_add_shifted(row, grid_row(presses, from), words, -offset->dx);
        if (rules->torus && offset->dx != 0)
            bits_add_shifted(row, grid_row(presses, from), words,
                             (offset->dx > 0 ? rules->width : -rules->width) - offset->dx);
    }
    row[words - 1] &= low_bits(rules->width - (int)(words - 1) * WORD_BITS);
}

/* Most boards have a word to a row, and a batch of them spends much of its time here. */
INLINED Word apply_to_word(const Reach *reach, const Word *presses, int y, bool torus)
{
    const int width = reach->rules.width, height = reach->rules.height;
    Word sum = 0;
    for (const Offset *offset = reach->offsets; offset < reach->offsets + reach->count; offset++) {
        const int from = move_along(y, offset->dy, height, torus), dx = offset->dx;
        if (from < 0)
            continue;
        sum ^= dx >= 0 ? presses[from] >> dx : presses[from] << -dx;
        if (torus && dx != 0)
            sum ^= dx > 0 ? presses[from] << (width - dx) : presses[from] >> (width + dx);
    }
    return sum & low_bits(width);
}

/* The largest boards and batches are the plain Wazir's, which needs one pass instead of five. */
INLINED void apply_cross(const Grid *presses, int y, Word *restrict row, size_t words)
{
    const Word *here = grid_row(presses, y);
    const bool has_above = y > 0, has_below = y + 1 < presses->height;
    for (size_t i = 0; i < words; i++) {
        const Word before = i > 0 ? here[i - 1] : 0, after = i + 1 < words ? here[i + 1] : 0;
        const Word left = here[i] << 1 | before >> (WORD_BITS - 1);
        const Word right = here[i] >> 1 | after << (WORD_BITS - 1);
        const Word above = has_above ? (here - words)[i] : 0;
        const Word below = has_below ? (here + words)[i] : 0;
        row[i] ^= here[i] ^ left ^ right ^ above ^ below;
    }
    row[words - 1] &= low_bits(presses->width - (int)(words - 1) * WORD_BITS);
}

void reach_apply_row(const Reach *reach, const Grid *presses, int y, Word *row)
{
    if (reach->is_cross && presses->stride == 1)
        apply_cross(presses, y, row, 1);
    else if (reach->is_cross)
        apply_cross(presses, y, row, presses->stride);
    else if (presses->stride > 1)
        apply_to_words(reach, presses, y, row);
    else if (reach->rules.torus)
        *row ^= apply_to_word(reach, presses->words, y, true);
    else
        *row ^= apply_to_word(reach, presses->words, y, false);
}

void reach_apply(const Reach *reach, const Board *presses, Board *lights)
{
    if (rules_are_regular(&reach->rules)) {
        for (int y = 0; y < reach->rules.height; y++)
            reach_apply_row(reach, &presses->bits, y, grid_row(&lights->bits, y));
        return;
    }
    for (Cell cell = {0, 0}; board_has(presses, cell); board_step(presses, &cell))
        reach_press(reach, cell, board_get(presses, cell), lights);
}

void reach_apply_transposed(const Reach *reach, const Board *weights, Board *sums)
{
    if (rules_are_regular(&reach->rules)) { /* a piece's reach is mutual */
        reach_apply(reach, weights, sums);
        return;
    }
    for (Cell cell = {0, 0}; board_has(sums, cell); board_step(sums, &cell)) {
        int sum = 0;
        for (Walk walk = reach_walk(reach, cell); walk_next(&walk);)
            sum += walk.step * board_get(weights, walk.lamp);
        board_add(sums, cell, sum);
    }
}
