/* The rules that are stated cell by cell: holes, wires and a goal board. They are copied before a
 * change if other Rules share them, and dropped once nothing is left in them. */
#include "rules/rules.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Each member is there only once it has been needed. */
struct CellRules {
    size_t owners;
    Grid holes;
    Wire **wires; /* for each cell, in reading order */
    size_t hole_count, wire_count;
    Board goal;
};

static size_t wire_size(size_t count)
{
    return sizeof(Wire) + count * sizeof(Link);
}

bool wires_equal(const Wire *a, const Wire *b)
{
    if (!a || !b)
        return a == b;
    return a->count == b->count && memcmp(a->links, b->links, a->count * sizeof(Link)) == 0;
}

Rules rules_clone(const Rules *rules)
{
    if (rules->cell_rules)
        rules->cell_rules->owners++;
    shape_share(rules->shape);
    return *rules;
}

static void release_cell_rules(Rules *rules)
{
    CellRules *own = rules->cell_rules;
    rules->cell_rules = NULL;
    if (!own || --own->owners > 0)
        return;
    for (size_t i = 0; own->wires && i < rules_cells(rules); i++)
        free(own->wires[i]);
    free(own->wires);
    grid_free(&own->holes);
    board_free(&own->goal);
    free(own);
}

void rules_free(Rules *rules)
{
    release_cell_rules(rules);
    shape_release(rules->shape);
    *rules = (Rules){0};
}

/* Gives the rules cell rules that no others share. Setting the states, even to what they are, makes
 * a copy. */
static CellRules *begin_change(Rules *rules)
{
    if (rules->cell_rules && rules->cell_rules->owners > 1)
        rules_set_states(rules, rules_states(rules));
    if (!rules->cell_rules) {
        rules->cell_rules = allocate(1, sizeof(CellRules));
        rules->cell_rules->owners = 1;
    }
    return rules->cell_rules;
}

/* The state that every lamp has in the goal board, or GOAL_BOARD if they differ. */
static int common_state(const Rules *rules, const Board *goal)
{
    int common = GOAL_SAME;
    for (Cell cell = {0, 0}; board_has(goal, cell); board_step(goal, &cell)) {
        if (!rules_is_lamp(rules, cell))
            continue;
        if (common != GOAL_SAME && common != board_get(goal, cell))
            return GOAL_BOARD;
        common = board_get(goal, cell);
    }
    return MAX(common, GOAL_OFF);
}

static void end_change(Rules *rules)
{
    CellRules *own = rules->cell_rules;
    if (rules->goal == GOAL_BOARD)
        rules->goal = common_state(rules, &own->goal);
    if (rules->goal == GOAL_BOARD)
        return;
    board_free(&own->goal);
    if (own->hole_count == 0 && own->wire_count == 0)
        release_cell_rules(rules);
}

static bool same_holes_and_wires(const Rules *a, const Rules *b)
{
    if (rules_hole_count(a) != rules_hole_count(b) || rules_wire_count(a) != rules_wire_count(b))
        return false;
    if (rules_hole_count(a) > 0 && !grid_equal(&a->cell_rules->holes, &b->cell_rules->holes))
        return false;
    for (size_t i = 0; rules_wire_count(a) > 0 && i < rules_cells(a); i++)
        if (!wires_equal(a->cell_rules->wires[i], b->cell_rules->wires[i]))
            return false;
    return true;
}

bool rules_same_moves(const Rules *a, const Rules *b)
{
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        if (rules_switch(a, which) != rules_switch(b, which))
            return false;
    return piece_equal(a->piece, b->piece) && a->width == b->width && a->height == b->height &&
           a->extra_states == b->extra_states && shape_equal(a->shape, b->shape) &&
           (a->cell_rules == b->cell_rules || same_holes_and_wires(a, b));
}

bool rules_equal(const Rules *a, const Rules *b)
{
    return rules_same_moves(a, b) && a->first_state == b->first_state && a->goal == b->goal &&
           (a->goal != GOAL_BOARD || board_equal(&a->cell_rules->goal, &b->cell_rules->goal));
}

size_t rules_hole_count(const Rules *rules)
{
    return rules->cell_rules ? rules->cell_rules->hole_count : 0;
}

size_t rules_wire_count(const Rules *rules)
{
    return rules->cell_rules ? rules->cell_rules->wire_count : 0;
}

bool rules_is_lamp(const Rules *rules, Cell cell)
{
    return rules_hole_count(rules) == 0 || !grid_get(&rules->cell_rules->holes, cell.x, cell.y);
}

const Wire *rules_wire(const Rules *rules, Cell cell)
{
    return rules_wire_count(rules) > 0 ? rules->cell_rules->wires[cell_number(rules, cell)] : NULL;
}

bool rules_is_button(const Rules *rules, Cell cell)
{
    const Wire *wire = rules_wire(rules, cell);
    if (wire)
        return wire->count > 0;
    return rules_shape(rules) != SHAPE_LIST && rules_is_lamp(rules, cell);
}

int rules_step(const Rules *rules, Cell button, Cell lamp)
{
    const Wire *wire = rules_wire(rules, button);
    for (size_t i = 0; wire && i < wire->count; i++)
        if (cell_equal(wire->links[i].lamp, lamp))
            return wire->links[i].step;
    return 0;
}

bool rules_have_steps(const Rules *rules)
{
    const int states = rules_states(rules);
    for (size_t i = 0; states > 2 && rules_wire_count(rules) > 0 && i < rules_cells(rules); i++) {
        const Wire *wire = rules->cell_rules->wires[i];
        for (size_t link = 0; wire && link < wire->count; link++)
            if ((wire->links[link].step % states + states) % states > 1)
                return true;
    }
    return false;
}

const Board *rules_goal_board(const Rules *rules)
{
    return &rules->cell_rules->goal;
}

int rules_goal_at(const Rules *rules, Cell cell)
{
    if (!rules_is_lamp(rules, cell))
        return 0;
    return rules->goal == GOAL_BOARD ? board_get(&rules->cell_rules->goal, cell) : rules->goal;
}

void rules_target(const Rules *rules, int target, Board *board)
{
    if (rules->goal == GOAL_BOARD)
        board_copy(board, &rules->cell_rules->goal);
    else
        board_fill(board, rules->goal == GOAL_SAME ? target : rules->goal);
    rules_keep_lamps(rules, board);
}

void rules_keep_lamps(const Rules *rules, Board *board)
{
    if (rules_hole_count(rules) == 0)
        return;
    const Grid *holes = &rules->cell_rules->holes;
    for (size_t i = 0; i < board_words(board); i++)
        board->bits.words[i] &= ~holes->words[i % grid_words(holes)];
}

void rules_keep_buttons(const Rules *rules, Board *board)
{
    if (rules_wire_count(rules) == 0 && rules_shape(rules) != SHAPE_LIST) {
        rules_keep_lamps(rules, board);
        return;
    }
    for (Cell cell = {0, 0}; board_has(board, cell); board_step(board, &cell))
        if (!rules_is_button(rules, cell))
            board_set(board, cell, 0);
}

static int in_reading_order(const void *a, const void *b)
{
    const Cell first = ((const Link *)a)->lamp, second = ((const Link *)b)->lamp;
    return first.y != second.y ? first.y - second.y : first.x - second.x;
}

/* Puts the links to lamps first, in order, and those to holes after them. */
static void sort_links(const Rules *rules, Wire *wire)
{
    const size_t total = wire->count + wire->dormant;
    bool in_order = true;
    wire->count = 0;
    for (size_t i = 0; i < total; i++) {
        const Link link = wire->links[i];
        if (!rules_is_lamp(rules, link.lamp))
            continue;
        in_order &= wire->count == 0 || in_reading_order(&wire->links[wire->count - 1], &link) < 0;
        wire->links[i] = wire->links[wire->count];
        wire->links[wire->count++] = link;
    }
    wire->dormant = total - wire->count;
    if (!in_order)
        qsort(wire->links, wire->count, sizeof(Link), in_reading_order);
}

void rules_set_hole(Rules *rules, Cell cell, bool hole)
{
    const bool has_place = cell_number(rules, cell) < rules_place_count(rules);
    const bool is_hole = !rules_is_lamp(rules, cell);
    if (hole == is_hole || (!hole && !has_place))
        return;
    CellRules *own = begin_change(rules);
    if (!own->holes.words)
        own->holes = grid_new(rules->width, rules->height);
    grid_flip(&own->holes, cell.x, cell.y);
    own->hole_count = hole ? own->hole_count + 1 : own->hole_count - 1;
    for (size_t i = 0; own->wire_count > 0 && i < rules_cells(rules); i++)
        if (own->wires[i])
            sort_links(rules, own->wires[i]);
    if (rules->goal == GOAL_BOARD)
        board_set(&own->goal, cell, 0);
    end_change(rules);
}

/* Takes over the wire, which may be NULL. */
static void replace_wire(Rules *rules, Cell cell, Wire *wire)
{
    CellRules *own = begin_change(rules);
    if (!own->wires)
        own->wires = allocate(rules_cells(rules), sizeof(Wire *));
    Wire **slot = &own->wires[cell_number(rules, cell)];
    if (*slot)
        own->wire_count--;
    if (wire)
        own->wire_count++;
    free(*slot);
    *slot = wire;
    end_change(rules);
}

void rules_set_links(Rules *rules, Cell cell, const Link *links, size_t count)
{
    Wire *wire = allocate(1, wire_size(count));
    Grid seen = grid_new(rules->width, rules->height);
    for (size_t i = 0; i < count; i++) {
        const Cell lamp = links[i].lamp;
        const bool on_board = lamp.x < rules->width && lamp.y < rules->height;
        if (!on_board || links[i].step == 0 || grid_get(&seen, lamp.x, lamp.y))
            continue;
        grid_flip(&seen, lamp.x, lamp.y);
        wire->links[wire->count++] = links[i];
    }
    grid_free(&seen);
    sort_links(rules, wire);
    replace_wire(rules, cell, wire);
}

void rules_set_wire(Rules *rules, Cell cell, const Cell *lamps, size_t count)
{
    Link *links = allocate(count, sizeof *links);
    for (size_t i = 0; i < count; i++)
        links[i] = (Link){lamps[i], 1};
    rules_set_links(rules, cell, links, count);
    free(links);
}

void rules_set_step(Rules *rules, Cell button, Cell lamp, int step)
{
    const Wire *wire = rules_wire(rules, button);
    const size_t total = wire ? wire->count + wire->dormant : 0;
    Link *links = allocate(total + 1, sizeof *links);
    size_t count = 0;
    for (size_t i = 0; i < total; i++)
        if (!cell_equal(wire->links[i].lamp, lamp))
            links[count++] = wire->links[i];
    links[count++] = (Link){lamp, step};
    rules_set_links(rules, button, links, count);
    free(links);
}

void rules_remove_wire(Rules *rules, Cell cell)
{
    if (rules_wire(rules, cell))
        replace_wire(rules, cell, NULL);
}

void rules_set_goal(Rules *rules, int goal)
{
    const bool had_board = rules->goal == GOAL_BOARD;
    if (had_board)
        begin_change(rules);
    rules->goal = goal;
    if (had_board)
        end_change(rules);
}

void rules_set_goal_board(Rules *rules, const Board *goal)
{
    CellRules *own = begin_change(rules);
    board_free(&own->goal);
    own->goal = board_clone(goal);
    rules_keep_lamps(rules, &own->goal);
    rules->goal = GOAL_BOARD;
    end_change(rules);
}
