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
    return sizeof(Wire) + count * sizeof(Cell);
}

static bool wires_equal(const Wire *a, const Wire *b)
{
    return a && b ? a->count == b->count && memcmp(a, b, wire_size(a->count)) == 0 : a == b;
}

Rules rules_clone(const Rules *rules)
{
    if (rules->cell_rules)
        rules->cell_rules->owners++;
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
    *rules = (Rules){0};
}

/* The same rules on a board of this shape, with cell rules of their own. */
static Rules reshaped(const Rules *old, int width, int height, int states)
{
    Rules rules = *old;
    rules.width = width;
    rules.height = height;
    rules.extra_states = states - 2;
    rules.goal = old->goal == GOAL_BOARD ? GOAL_OFF : MIN(old->goal, states - 1);
    rules.cell_rules = NULL;

    for (int y = 0; y < MIN(height, old->height) && rules_hole_count(old) > 0; y++)
        for (int x = 0; x < MIN(width, old->width); x++)
            rules_set_hole(&rules, (Cell){x, y}, !rules_is_lamp(old, (Cell){x, y}));
    for (int y = 0; y < MIN(height, old->height) && rules_wire_count(old) > 0; y++) {
        for (int x = 0; x < MIN(width, old->width); x++) {
            const Wire *wire = rules_wire(old, (Cell){x, y});
            if (wire)
                rules_set_wire(&rules, (Cell){x, y}, wire->lamps, wire->count);
        }
    }
    if (old->goal == GOAL_BOARD) {
        Board goal = board_reshaped(&old->cell_rules->goal, width, height, states);
        rules_set_goal_board(&rules, &goal);
        board_free(&goal);
    }
    return rules;
}

static void reshape(Rules *rules, int width, int height, int states)
{
    const Rules fresh = reshaped(rules, width, height, states);
    release_cell_rules(rules);
    *rules = fresh;
}

static CellRules *begin_change(Rules *rules)
{
    if (rules->cell_rules && rules->cell_rules->owners > 1)
        reshape(rules, rules->width, rules->height, rules_states(rules));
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
           a->extra_states == b->extra_states &&
           (a->cell_rules == b->cell_rules || same_holes_and_wires(a, b));
}

bool rules_equal(const Rules *a, const Rules *b)
{
    return rules_same_moves(a, b) && a->goal == b->goal &&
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
    return wire ? wire->count > 0 : rules_is_lamp(rules, cell);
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
    if (rules_wire_count(rules) == 0) {
        rules_keep_lamps(rules, board);
        return;
    }
    for (Cell cell = {0, 0}; board_has(board, cell); board_step(board, &cell))
        if (!rules_is_button(rules, cell))
            board_set(board, cell, 0);
}

static void drop_lamp(Wire *wire, Cell lamp)
{
    size_t kept = 0;
    for (size_t i = 0; i < wire->count; i++)
        if (!cell_equal(wire->lamps[i], lamp))
            wire->lamps[kept++] = wire->lamps[i];
    wire->count = kept;
}

void rules_set_hole(Rules *rules, Cell cell, bool hole)
{
    if (hole != rules_is_lamp(rules, cell))
        return;
    CellRules *own = begin_change(rules);
    if (!own->holes.words)
        own->holes = grid_new(rules->width, rules->height);
    grid_flip(&own->holes, cell.x, cell.y);
    own->hole_count = hole ? own->hole_count + 1 : own->hole_count - 1;
    for (size_t i = 0; own->wire_count > 0 && i < rules_cells(rules); i++)
        if (own->wires[i])
            drop_lamp(own->wires[i], cell);
    if (rules->goal == GOAL_BOARD)
        board_set(&own->goal, cell, 0);
    end_change(rules);
}

static int in_reading_order(const void *a, const void *b)
{
    const Cell *first = a, *second = b;
    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

/* Takes over the wire, which may be NULL. */
static void replace_wire(Rules *rules, Cell cell, Wire *wire)
{
    CellRules *own = begin_change(rules);
    if (!own->wires)
        own->wires = allocate(rules_cells(rules), sizeof(Wire *));
    Wire **slot = &own->wires[cell_number(rules, cell)];
    own->wire_count = own->wire_count - (*slot != NULL) + (wire != NULL);
    free(*slot);
    *slot = wire;
    end_change(rules);
}

void rules_set_wire(Rules *rules, Cell cell, const Cell *lamps, size_t count)
{
    Wire *wire = allocate(1, wire_size(count));
    for (size_t i = 0; i < count; i++)
        wire->lamps[i] = lamps[i];
    qsort(wire->lamps, count, sizeof(Cell), in_reading_order);
    for (size_t i = 0; i < count; i++) {
        const Cell lamp = wire->lamps[i];
        if (lamp.x < rules->width && lamp.y < rules->height && rules_is_lamp(rules, lamp) &&
            (wire->count == 0 || !cell_equal(lamp, wire->lamps[wire->count - 1])))
            wire->lamps[wire->count++] = lamp;
    }
    replace_wire(rules, cell, wire);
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

void rules_set_goal_at(Rules *rules, Cell cell, int state)
{
    Board goal = rules_board(rules);
    rules_target(rules, 0, &goal);
    board_set(&goal, cell, state);
    rules_set_goal_board(rules, &goal);
    board_free(&goal);
}

void rules_set_size(Rules *rules, int width, int height)
{
    reshape(rules, width, height, rules_states(rules));
}

void rules_set_states(Rules *rules, int states)
{
    reshape(rules, rules->width, rules->height, states);
}
