#include "formats/exact/notation.h"

#include "base/memory.h"
#include "base/string.h"

#include <stdlib.h>
#include <string.h>

static const char BETWEEN_NAMES[] = " \t,";

/* A text, and how far it has been read. */
typedef struct {
    const char *start, *next;
    Place place; /* of the start */
} Cursor;

static Place place_of(const Cursor *cursor, const char *at)
{
    const Place start = cursor->place;
    return (Place){start.line, start.column > 0 ? start.column + (int)(at - cursor->start) : 0};
}

/* Steps to the next word, if there is one. */
static bool find_name(Cursor *cursor)
{
    cursor->next += strspn(cursor->next, BETWEEN_NAMES);
    return *cursor->next != '\0';
}

static bool take_cell(Cursor *cursor, const Rules *rules, Cell *cell, Error *error)
{
    const char *word = cursor->next;
    const size_t length = MAX(strcspn(word, " \t,:"), *word != '\0');
    char name[CELL_NAME_SIZE], last[CELL_NAME_SIZE];
    put_text(name, sizeof name, "%.*s", (int)MIN(length, sizeof name), word);
    cursor->next += length;
    if (length < sizeof name && cell_parse(rules, name, cell))
        return true;
    cell_name(rules, (Cell){rules->width - 1, 0}, last);
    return FAIL_AT(error, place_of(cursor, word),
                   "'%s' is not a cell of this %dx%d board, which goes from a1 to %s", name,
                   rules->width, rules->height, last);
}

/* Before any hole or wire is set, since they take room for the whole board. */
static bool check_room(const Rules *rules, Place place, Error *error)
{
    return MAX(rules->width, rules->height) <= MAX_GENERAL_SIDE ||
           FAIL_AT(error, place, "%dx%d is past the limit of %dx%d with holes or wires",
                   rules->width, rules->height, MAX_GENERAL_SIDE, MAX_GENERAL_SIDE);
}

bool parse_holes(const char *text, Place place, Rules *rules, Error *error)
{
    for (Cursor cursor = {text, text, place}; find_name(&cursor);) {
        Cell cell;
        if (!check_room(rules, place, error) || !take_cell(&cursor, rules, &cell, error))
            return false;
        rules_set_hole(rules, cell, true);
    }
    return true;
}

/* Marks the lamps that the rest of the text names, and lists them. */
static bool take_lamps(Cursor *cursor, const Rules *rules, Grid *marked, Wire *wire, Error *error)
{
    while (find_name(cursor)) {
        const char *word = cursor->next;
        Cell lamp;
        if (!take_cell(cursor, rules, &lamp, error))
            return false;
        const bool hole = !rules_is_lamp(rules, lamp);
        if (hole || grid_get(marked, lamp.x, lamp.y))
            return FAIL_AT(error, place_of(cursor, word), "%.*s %s", (int)(cursor->next - word),
                           word, hole ? "is a hole, which no wire can reach" : "is listed twice");
        grid_flip(marked, lamp.x, lamp.y);
        wire->lamps[wire->count++] = lamp;
    }
    return true;
}

static bool reaches_exactly(const Wire *wire, const Grid *marked)
{
    for (size_t i = 0; i < wire->count; i++)
        if (!grid_get(marked, wire->lamps[i].x, wire->lamps[i].y))
            return false;
    return wire->count == grid_count(marked);
}

bool parse_wire(const char *text, Place place, Rules *rules, Error *error)
{
    Cursor cursor = {text, text + strspn(text, " \t"), place};
    Cell button;
    if (!check_room(rules, place, error) || !take_cell(&cursor, rules, &button, error))
        return false;
    cursor.next += strspn(cursor.next, " \t");
    if (*cursor.next != ':')
        return FAIL_AT(error, place_of(&cursor, cursor.next),
                       "a colon must follow the cell, as in 'wire a3: a3 b3 a2'");
    cursor.next++;

    Grid marked = grid_new(rules->width, rules->height);
    Wire *wire = allocate(1, sizeof(Wire) + strlen(text) / 2 * sizeof(Cell));
    const Wire *earlier = rules_wire(rules, button);
    bool valid = take_lamps(&cursor, rules, &marked, wire, error);
    if (valid && earlier && !reaches_exactly(earlier, &marked)) {
        char name[CELL_NAME_SIZE];
        cell_name(rules, button, name);
        valid = FAIL_AT(error, place, "%s already has another wire", name);
    }
    if (valid)
        rules_set_wire(rules, button, wire->lamps, wire->count);
    free(wire);
    grid_free(&marked);
    return valid;
}

/* The state that a symbol stands for, whether or not the rules have it, or -1. */
static int state_of(char symbol)
{
    if (is_digit(symbol))
        return symbol - '0';
    if (symbol == '.')
        return 0;
    return to_lower(symbol) == 'x' ? 1 : -1;
}

static bool check_state(int state, Place place, const Rules *rules, Error *error)
{
    return state < rules_states(rules) ||
           FAIL_AT(error, place, "%d is too high: with %d states, a lamp goes from 0 to %d", state,
                   rules_states(rules), rules_states(rules) - 1);
}

/* Reads up to the next slash, and sets `width` to the cells found. Only those on the board count.
 */
static bool take_row(Cursor *cursor, int y, const Rules *rules, Board *board, int *width,
                     Error *error)
{
    for (*width = 0; find_name(cursor) && *cursor->next != '/'; cursor->next++) {
        const Cell cell = {(*width)++, y};
        const Place place = place_of(cursor, cursor->next);
        const int state = state_of(*cursor->next);
        if (state < 0)
            return FAIL_AT(error, place, "'%c' is not a state; write digits, or x and .",
                           *cursor->next);
        if (!check_state(state, place, rules, error))
            return false;
        if (cell.x >= rules->width || cell.y >= rules->height)
            continue;
        if (state > 0 && !rules_is_lamp(rules, cell)) {
            char name[CELL_NAME_SIZE];
            cell_name(rules, cell, name);
            return FAIL_AT(error, place, "%s is a hole, and cannot be lit", name);
        }
        board_set(board, cell, state);
    }
    return true;
}

bool parse_rows(const char *text, Place place, const Rules *rules, Board *board, Error *error)
{
    Cursor cursor = {text, text, place};
    int width = 0, height = 0;
    do {
        const Place row = place_of(&cursor, cursor.next);
        int length = 0;
        if (!take_row(&cursor, height++, rules, board, &length, error))
            return false;
        if (height > 1 && length != width)
            return FAIL_AT(error, row, "row %d has %d %s, but the first has %d", height, length,
                           plural((size_t)length, "cell", "cells"), width);
        width = length;
    } while (*cursor.next++ == '/');
    return (width == rules->width && height == rules->height) ||
           FAIL_AT(error, place, "these rows make %dx%d, but the board is %dx%d", width, height,
                   rules->width, rules->height);
}

bool parse_goal(const char *text, Place place, Rules *rules, Error *error)
{
    static const char *const words[] = {"same", "off", "on"};
    static const int goals[] = {GOAL_SAME, GOAL_OFF, GOAL_ON};
    const char *start = text + strspn(text, " \t");
    place = place_of(&(Cursor){text, text, place}, start);
    text = start;

    char word[8];
    const size_t length = strcspn(text, " \t");
    const bool alone = text[length + strspn(text + length, " \t")] == '\0';
    put_text(word, sizeof word, "%.*s", (int)(alone ? MIN(length, sizeof word) : sizeof word),
             text);

    const int named = find_word(word, words, COUNT_OF(words));
    if (named >= 0 || (is_digit(word[0]) && !word[1])) {
        const int goal = named >= 0 ? goals[named] : state_of(word[0]);
        if (!check_state(goal, place, rules, error))
            return false;
        rules_set_goal(rules, goal);
        return true;
    }
    if (state_of(word[0]) < 0)
        return FAIL_AT(error, place,
                       "'%.40s' is not a goal; write off, on, same, a digit, or rows parted by /",
                       text);

    Board goal = rules_board(rules);
    const bool valid = parse_rows(text, place, rules, &goal, error);
    if (valid)
        rules_set_goal_board(rules, &goal);
    board_free(&goal);
    return valid;
}

static bool parse_sized_rules(const char *text, Place place, Rules *rules, Error *error)
{
    if (rules->width > 0)
        return FAIL_AT(error, place, "the rules are stated twice");
    return (rules_parse(text, rules, error) &&
            (rules->width > 0 || FAIL(error, "the size is missing")) &&
            rules_check_size(rules, false, error)) ||
           FAIL_AT(error, place, "%s", error->text);
}

static bool parse_line(const char *line, long number, Rules *rules, Error *error)
{
    static const struct {
        const char *key;
        bool (*parse)(const char *text, Place place, Rules *rules, Error *error);
    } kinds[] = {
        {"rules:", parse_sized_rules},
        {"holes:", parse_holes},
        {"goal:", parse_goal},
        {"wire ", parse_wire},
    };
    for (size_t i = 0; i < (rules->width > 0 ? COUNT_OF(kinds) : 1); i++) {
        const size_t length = strlen(kinds[i].key);
        if (strncmp(line, kinds[i].key, length) == 0)
            return kinds[i].parse(line + length, (Place){number, (int)length + 1}, rules, error);
    }
    return FAIL_AT(error, ((Place){number, 1}), "this is not a line of rules");
}

bool parse_rules_text(const char *text, Rules *rules, Error *error)
{
    char *copy = copy_string(text), *line = copy;
    bool valid = true;
    *rules = (Rules){0};
    for (long number = 1; valid && (*line || number == 1); number++) {
        char *end = line + strcspn(line, "\n"), *next = end + (*end != '\0');
        *end = '\0';
        valid = parse_line(line, number, rules, error);
        line = next;
    }
    free(copy);
    if (!valid)
        rules_free(rules);
    return valid;
}
