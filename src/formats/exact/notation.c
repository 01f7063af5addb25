#include "formats/exact/notation.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/exact/cursor.h"
#include "formats/text.h"
#include "formats/write/notation_writer.h"

#include <stdlib.h>
#include <string.h>

static const char SYMBOLS[] = "0123456789xX.";

enum { MAX_STEP = 9999 };

static bool fail_on_name(const char *name, Place place, const Rules *rules, Error *error)
{
    const ShapeKind kind = rules_shape(rules);
    if (shape_is_figure(kind))
        return FAIL_AT(error, place, "'%s' is not a lamp of this %s, which goes from 1 to %zu",
                       name, shape_words[kind], rules_place_count(rules));
    if (rules->shape)
        return FAIL_AT(error, place, "'%s' is not among the lamps", name);
    const CellWord last = cell_word(rules, (Cell){rules->width - 1, 0}, 1);
    return FAIL_AT(error, place, "'%s' is not a cell of this %dx%d board, which goes from a1 to %s",
                   name, rules->width, rules->height, last.text);
}

static bool take_cell(Cursor *cursor, const Rules *rules, Cell *cell, Error *error)
{
    const Place place = cursor_place(cursor, cursor->next);
    char name[CELL_NAME_SIZE];
    return cursor_take_name(cursor, name, error) &&
           (cell_parse(rules, name, cell) || fail_on_name(name, place, rules, error));
}

/* Takes a lamp that is not yet marked, and marks it. */
static bool take_lamp(Cursor *cursor, const Rules *rules, Grid *marked, Cell *lamp, Error *error)
{
    const char *word = cursor->next, *fault = NULL;
    if (!take_cell(cursor, rules, lamp, error))
        return false;
    if (cell_number(rules, *lamp) >= rules_place_count(rules))
        fault = "is a button, and no lamp";
    else if (!rules_is_lamp(rules, *lamp))
        fault = "is a hole, and no lamp";
    else if (grid_get(marked, lamp->x, lamp->y))
        fault = "is listed twice";
    grid_flip(marked, lamp->x, lamp->y);
    return !fault || FAIL_AT(error, cursor_place(cursor, word), "%.*s %s",
                             (int)(cursor->next - word), word, fault);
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
    for (Cursor cursor = {text, text, place}; cursor_find_word(&cursor);) {
        Cell cell;
        if (!check_room(rules, place, error) || !take_cell(&cursor, rules, &cell, error))
            return false;
        rules_set_hole(rules, cell, true);
    }
    return true;
}

/* Takes "*2" or "*-1", if that follows. */
static bool take_step(Cursor *cursor, int *step, Error *error)
{
    const char *star = cursor->next + strspn(cursor->next, " \t");
    *step = 1;
    if (*star != '*')
        return true;
    const char *word = star + 1 + strspn(star + 1, " \t");
    char *end = NULL;
    const long number = strtol(word, &end, 10);
    cursor->next = word + strcspn(word, " \t,");
    if (end == word || end != cursor->next || number < -MAX_STEP || number > MAX_STEP)
        return FAIL_AT(error, cursor_place(cursor, word),
                       "'%.*s' is not a step; write a whole number up to %d, as in *2 or *-1",
                       (int)MIN(cursor->next - word, 40), word, MAX_STEP);
    *step = (int)number;
    return true;
}

static bool take_links(Cursor *cursor, Cell button, Rules *rules, Error *error)
{
    Grid marked = grid_new(rules->width, rules->height);
    Link *links = allocate(MIN(strlen(cursor->next), rules_cells(rules)) + 1, sizeof *links);
    size_t count = 0;
    bool valid = true;
    for (; valid && cursor_find_word(cursor); count++)
        valid = take_lamp(cursor, rules, &marked, &links[count].lamp, error) &&
                take_step(cursor, &links[count].step, error);
    if (valid)
        rules_set_links(rules, button, links, count);
    free(links);
    grid_free(&marked);
    return valid;
}

/* A grid's wire may be said again, as a named game's is by its own output. */
static bool repeat_links(Cursor *cursor, Cell button, Rules *rules, Error *error)
{
    const CellWord name = cell_word(rules, button, 1);
    if (rules->shape)
        return FAIL_AT(error, cursor->place, "button %s is stated twice", name.text);
    Rules again = {rules->piece, rules->width, rules->height};
    bool valid = take_links(cursor, button, &again, error);
    if (valid && !wires_equal(rules_wire(rules, button), rules_wire(&again, button)))
        valid = FAIL_AT(error, cursor->place, "%s already has another wire", name.text);
    rules_free(&again);
    return valid;
}

bool parse_wire(const char *text, Place place, Rules *rules, Error *error)
{
    const char *example = rules->shape ? "button 1: 1 2*3" : "wire a3: a3 b3 a2";
    Cursor cursor = {text, text + strspn(text, " \t"), place};
    Cell button;
    if (!check_room(rules, place, error) || !take_cell(&cursor, rules, &button, error) ||
        !cursor_take_colon(&cursor, example, error))
        return false;
    if (rules_wire(rules, button))
        return repeat_links(&cursor, button, rules, error);
    return take_links(&cursor, button, rules, error);
}

bool parse_lit_names(const char *text, Place place, const Rules *rules, Board *board, Error *error)
{
    Cell lamp;
    for (Cursor cursor = {text, text, place}; cursor_find_word(&cursor);)
        if (!take_lamp(&cursor, rules, &board->bits, &lamp, error))
            return false;
    return true;
}

bool parse_state(char symbol, Place place, const Rules *rules, int *state, Error *error)
{
    const int first = rules->first_state, states = rules_states(rules);
    if (symbol == '.' || to_lower(symbol) == 'x') {
        *state = symbol == '.' ? 0 : 1;
        return true;
    }
    if (!is_digit(symbol))
        return FAIL_AT(error, place, "'%c' is not a state; write digits, or x and .", symbol);
    *state = (symbol - '0' - first + MAX_STATES) % MAX_STATES;
    return *state < states ||
           FAIL_AT(error, place,
                   "%c is too %s: with %d states, a lamp goes from %d to %d; see --states", symbol,
                   symbol - '0' < first ? "low" : "high", states, first, first + states - 1);
}

static bool set_state(Cell cell, int state, Place place, const Rules *rules, Board *board,
                      Error *error)
{
    if (state > 0 && !rules_is_lamp(rules, cell))
        return FAIL_AT(error, place, "%s is a hole, and cannot be lit",
                       cell_word(rules, cell, 1).text);
    board_set(board, cell, state);
    return true;
}

/* Reads up to the next slash, and sets `width` to the cells found. Only those on the board count.
 */
static bool take_row(Cursor *cursor, int y, const Rules *rules, Board *board, int *width,
                     Error *error)
{
    for (*width = 0; cursor_find_word(cursor) && *cursor->next != '/'; cursor->next++) {
        const Cell cell = {(*width)++, y};
        const Place place = cursor_place(cursor, cursor->next);
        const bool on_board = cell.x < rules->width && cell.y < rules->height;
        int state = 0;
        if (!parse_state(*cursor->next, place, rules, &state, error) ||
            (on_board && !set_state(cell, state, place, rules, board, error)))
            return false;
    }
    return true;
}

static bool take_rows(Cursor *cursor, const Rules *rules, Board *board, Error *error)
{
    int width = 0, height = 0;
    do {
        const Place row = cursor_place(cursor, cursor->next);
        int length = 0;
        if (!take_row(cursor, height++, rules, board, &length, error))
            return false;
        if (height > 1 && length != width)
            return FAIL_AT(error, row, "row %d has %d %s, but the first has %d", height, length,
                           plural((size_t)length, "cell", "cells"), width);
        width = length;
    } while (*cursor->next++ == '/');
    return (width == rules->width && height == rules->height) ||
           FAIL_AT(error, cursor->place, "these rows make %dx%d, but the board is %dx%d", width,
                   height, rules->width, rules->height);
}

bool parse_rows(const char *text, Place place, const Rules *rules, Board *board, Error *error)
{
    Rules from_zero = *rules;
    from_zero.first_state = 0;
    return take_rows(&(Cursor){text, text, place}, &from_zero, board, error);
}

/* The symbol for "on", "off" or, where that is a state, "10". Otherwise 0. */
static char spelt_state(Slice word, const Rules *rules)
{
    const bool has_ten = rules->first_state + rules_states(rules) > MAX_STATES;
    if (has_ten && slice_is(word, "10"))
        return '0';
    if (slice_is(word, "on"))
        return 'x';
    return slice_is(word, "off") ? '.' : '\0';
}

/* Digits may be run together, but not beside other words: "12 3" is more likely a slip. */
static bool is_run_of_states(const Cursor *cursor, Slice word)
{
    if (slice_length(word) == 1 || !slice_has_only(word, DIGITS))
        return slice_has_only(word, SYMBOLS);
    const Slice before = slice_trim((Slice){cursor->start, word.from}, " \t,");
    const char after = word.to[strspn(word.to, " \t,")];
    const bool begins_row = before.from == before.to || before.to[-1] == '/';
    return begins_row && (after == '\0' || after == '/');
}

/* Steps past the next word of a shape's lights, which is empty at their end. */
static Slice take_word_of_states(Cursor *cursor)
{
    const char *word = cursor->next + strspn(cursor->next, " \t,/");
    cursor->next = word + strcspn(word, " \t,/");
    return (Slice){word, cursor->next};
}

/* Counts the states in a text. Those that the board has a lamp for are set, if there is a board. */
static bool take_states(Cursor *cursor, const Rules *rules, Board *board, size_t *count,
                        Error *error)
{
    *count = 0;
    for (Slice word = take_word_of_states(cursor); *word.from; word = take_word_of_states(cursor)) {
        const char spelt = spelt_state(word, rules);
        if (!spelt && !is_run_of_states(cursor, word))
            return FAIL_AT(error, cursor_place(cursor, word.from),
                           "'%.*s' is not a state; write a digit from %d to %d, or x or .",
                           (int)MIN(slice_length(word), 40), word.from, rules->first_state,
                           rules->first_state + rules_states(rules) - 1);
        const Slice symbols = spelt ? (Slice){&spelt, &spelt + 1} : word;
        for (size_t i = 0; i < slice_length(symbols); i++, ++*count) {
            const Place place = cursor_place(cursor, word.from + i);
            const bool has_lamp = board && *count < rules_place_count(rules);
            int state = 0;
            if (!parse_state(symbols.from[i], place, rules, &state, error))
                return false;
            if (has_lamp && !set_state(cell_at(rules, *count), state, place, rules, board, error))
                return false;
        }
    }
    return true;
}

bool count_states(const char *text, Place place, const Rules *rules, size_t *count, Error *error)
{
    return take_states(&(Cursor){text, text, place}, rules, NULL, count, error);
}

bool parse_lights(const char *text, Place place, const Rules *rules, Board *board, Error *error)
{
    Cursor cursor = {text, text, place};
    if (!rules->shape)
        return take_rows(&cursor, rules, board, error);
    const size_t lamps = rules_place_count(rules);
    size_t count = 0;
    return take_states(&cursor, rules, board, &count, error) &&
           (count == lamps ||
            FAIL_AT(error, place, "this has %zu %s, for %zu %s", count,
                    plural(count, "value", "values"), lamps, plural(lamps, "lamp", "lamps")));
}

static bool parse_goal_board(const char *text, Place place, Rules *rules, Error *error)
{
    Board goal = rules_board(rules);
    const bool valid = parse_lights(text, place, rules, &goal, error);
    if (valid)
        rules_set_goal_board(rules, &goal);
    board_free(&goal);
    return valid;
}

bool parse_goal(const char *text, Place place, Rules *rules, Error *error)
{
    const Slice all = slice_trim(slice_of(text), BLANKS);
    const Slice word = {all.from, slice_seek(all, BLANKS)};
    const bool alone = word.to == all.to;
    place = cursor_place(&(Cursor){text, text, place}, word.from);
    if (slice_is(all, "same")) {
        rules_set_goal(rules, GOAL_SAME);
        return true;
    }

    char symbol = spelt_state(word, rules);
    if (slice_length(word) == 1 && is_digit(*word.from))
        symbol = *word.from;
    if (alone && symbol) {
        int state = 0;
        if (!parse_state(symbol, place, rules, &state, error))
            return false;
        rules_set_goal(rules, state);
        return true;
    }
    if (!symbol && !is_among(*word.from, SYMBOLS))
        return FAIL_AT(error, place, "'%.40s' is not a goal; write off, on, same, a digit, or %s",
                       word.from, rules->shape ? "a state for each lamp" : "rows parted by /");
    return parse_goal_board(word.from, place, rules, error);
}
