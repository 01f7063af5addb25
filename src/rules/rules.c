#include "rules/rules.h"

#include "base/string.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const SwitchRow switch_rows[SWITCH_COUNT] = {
    [SWITCH_TORUS] = {"torus", "--torus", "torus", "join opposite edges", true,
                      offsetof(Rules, torus)},
    [SWITCH_NO_SELF] = {"no-self", "--no-self", "no_self", "a press skips its own cell", false,
                        offsetof(Rules, no_self)},
    [SWITCH_BOTH_WAYS] = {"both-ways", "--both-ways", "both_ways", "a press may also go backwards",
                          false, offsetof(Rules, both_ways)},
};

/* Whatever the case, and with a dash, an underscore or nothing between its parts. */
static bool spells(const char *name, size_t length, const char *word)
{
    const char *const end = name + length;
    for (; *word; word++) {
        if (*word == '-') {
            if (name < end && (*name == '-' || *name == '_'))
                name++;
        } else if (name < end && to_lower(*name) == *word) {
            name++;
        } else {
            return false;
        }
    }
    return name == end;
}

Switch switch_named(const char *name, size_t length)
{
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        if (spells(name, length, switch_rows[which].word))
            return which;
    return SWITCH_COUNT;
}

bool rules_switch(const Rules *rules, Switch which)
{
    return *(const bool *)((const char *)rules + switch_rows[which].member);
}

void rules_set_switch(Rules *rules, Switch which, bool on)
{
    *(bool *)((char *)rules + switch_rows[which].member) = on;
}

/* SWITCH_COUNT if none is on. */
static Switch first_switch(const Rules *rules)
{
    Switch which = 0;
    while (which < SWITCH_COUNT && !rules_switch(rules, which))
        which++;
    return which;
}

bool rules_are_regular(const Rules *rules)
{
    return !rules->shape && rules_states(rules) == 2 && rules_hole_count(rules) == 0 &&
           rules_wire_count(rules) == 0;
}

bool rules_are_plain_wazir(const Rules *rules)
{
    return piece_equal(rules->piece, WAZIR) && first_switch(rules) == SWITCH_COUNT &&
           rules_are_regular(rules);
}

Board rules_board(const Rules *rules)
{
    return board_new(rules->width, rules->height, rules_states(rules));
}

bool rules_turns_help(const Rules *rules, int digit, int turns)
{
    const int states = rules_states(rules), left = (digit - turns + states) % states;
    return abs(rules_turns(rules, left)) < abs(rules_turns(rules, digit));
}

size_t rules_count_presses(const Rules *rules, const Board *presses)
{
    if (!rules->both_ways || presses->states == 2)
        return board_sum(presses);
    size_t count = 0;
    for (Cell cell = {0, 0}; board_has(presses, cell); board_step(presses, &cell))
        count += (size_t)abs(rules_turns(rules, board_get(presses, cell)));
    return count;
}

int rules_max_side(const Rules *rules)
{
    if (!rules_are_regular(rules))
        return MAX_GENERAL_SIDE;
    if (rules->piece.rides)
        return MAX_RIDER_SIDE;
    return rules_are_plain_wazir(rules) ? MAX_SIDE : MAX_LEAPER_SIDE;
}

/* What keeps the limit of these rules' size as low as it is. */
static void name_limit(const Rules *rules, bool for_window, char *text, size_t size)
{
    if (for_window)
        put_text(text, size, "in the window");
    else if (rules_states(rules) > 2)
        put_text(text, size, "with more than two states");
    else if (!rules_are_regular(rules))
        put_text(text, size, "with holes or wires");
    else if (rules->piece.rides)
        put_text(text, size, "for riders");
    else if (first_switch(rules) < SWITCH_COUNT)
        put_text(text, size, "with %s", switch_rows[first_switch(rules)].flag);
    else
        put_text(text, size, "for this piece");
}

static bool check_shape_size(const Rules *rules, bool for_window, Error *error)
{
    const bool is_list = rules_shape(rules) == SHAPE_LIST;
    const size_t window_limit = is_list ? MAX_WINDOW_LIST : MAX_WINDOW_LAMPS;
    const size_t limit = for_window ? window_limit : MAX_LAMPS;
    const size_t lamps = rules_place_count(rules), buttons = rules_wire_count(rules);
    return MAX(lamps, buttons) <= limit ||
           FAIL(error, "%zu %s are past the limit of %zu%s", MAX(lamps, buttons),
                lamps >= buttons ? "lamps" : "buttons", limit, for_window ? " in the window" : "");
}

bool rules_check_size(const Rules *rules, bool for_window, Error *error)
{
    if (rules->shape)
        return check_shape_size(rules, for_window, error);
    const int limit = for_window ? MAX_WINDOW_SIDE : rules_max_side(rules);
    if (MAX(rules->width, rules->height) <= limit)
        return true;
    char scope[RULES_TEXT_SIZE];
    name_limit(rules, for_window, scope, sizeof scope);
    return FAIL(error, "%dx%d is past the limit of %dx%d %s", rules->width, rules->height, limit,
                limit, scope);
}

bool parse_board_size(const char *text, int *width, int *height, Error *error)
{
    char first[24], second[24] = "";
    uint64_t across = 0, down = 0;
    char times = 0, extra = 0;
    const int parts = sscanf(text, "%20[0-9] %c %20[0-9] %c", first, &times, second, &extra);
    const bool is_square = parts == 1, is_rectangle = parts == 3 && to_lower(times) == 'x';
    const bool has_numbers = (is_square || is_rectangle) &&
                             parse_number(first, INT32_MAX, &across) &&
                             parse_number(is_square ? first : second, INT32_MAX, &down);
    if (!has_numbers || across == 0 || down == 0)
        return FAIL(error, "'%.40s' is not a size; write N or WxH, from 1 to the limit of %d", text,
                    MAX_SIDE);
    *width = (int)across;
    *height = (int)down;
    return true;
}

bool rules_parse_states(const char *text, Rules *rules, Error *error)
{
    const bool from_one = strncmp(text, "1-", 2) == 0;
    uint64_t states = 0;
    if (!parse_number(from_one ? text + 2 : text, MAX_STATES, &states) || states < 2)
        return FAIL(error, "'%.40s' is not a number of states from 2 to %d, or a range such as 1-4",
                    text, MAX_STATES);
    rules->first_state = from_one;
    rules_set_states(rules, (int)states);
    return true;
}

static void append_switches(const Rules *rules, bool part_of_board, char *text, size_t size)
{
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        if (switch_rows[which].is_part_of_board == part_of_board && rules_switch(rules, which))
            append_text(text, size, " %s", switch_rows[which].word);
}

void rules_append_words(const Rules *rules, const char *quinto, char *text, size_t size)
{
    append_switches(rules, true, text, size);
    if (rules_are_quinto(rules))
        append_text(text, size, " %s", quinto);
    if (rules_states(rules) > 2 || rules->first_state > 0)
        append_text(text, size, " states %s%d", rules->first_state ? "1-" : "",
                    rules_states(rules));
    append_switches(rules, false, text, size);
}

void rules_name(const Rules *rules, bool with_size, char text[RULES_TEXT_SIZE])
{
    if (rules->shape) {
        put_text(text, RULES_TEXT_SIZE, "%s", shape_words[rules->shape->kind]);
        if (shape_is_figure(rules->shape->kind))
            append_text(text, RULES_TEXT_SIZE, " %d", rules->shape->size);
        return;
    }
    piece_name(rules->piece, text);
    if (with_size)
        append_text(text, RULES_TEXT_SIZE, " %dx%d", rules->width, rules->height);
}

void rules_describe(const Rules *rules, char text[RULES_TEXT_SIZE])
{
    rules_name(rules, true, text);
    rules_append_words(rules, "Quinto", text, RULES_TEXT_SIZE);
}

static bool fail_on_rule(const char *word, Error *error)
{
    error_set(error, (Place){0, 0}, "'%s' is no rule; write PIECE [WxH] [quinto] [states K]", word);
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        append_text(error->text, sizeof error->text, " [%s]", switch_rows[which].word);
    return false;
}

static bool parse_rule(const char *word, char **rest, Rules *rules, Error *error)
{
    const Switch named = switch_named(word, strlen(word));
    if (named < SWITCH_COUNT) {
        rules_set_switch(rules, named, true);
    } else if (strcasecmp(word, "quinto") == 0) {
        rules->goal = GOAL_ON;
    } else if (strcasecmp(word, "states") == 0 && rules_states(rules) == 2) {
        return rules_parse_states(cut_word(rest), rules, error);
    } else if (is_digit(*word) && rules->width == 0) {
        return parse_board_size(word, &rules->width, &rules->height, error);
    } else {
        return fail_on_rule(word, error);
    }
    return true;
}

/* Makes one word of "5 x 5". */
static void close_up_size(char *text)
{
    for (char *c = text; *c; c++) {
        char *times = c + 1 + strspn(c + 1, " ");
        if (!is_digit(*c) || to_lower(*times) != 'x')
            continue;
        const char *height = times + 1 + strspn(times + 1, " ");
        c[1] = 'x';
        memmove(c + 2, height, strlen(height) + 1);
    }
}

bool rules_parse(const char *text, Rules *rules, Error *error)
{
    char copy[RULES_TEXT_SIZE], *rest = copy;
    put_text(copy, sizeof copy, "%s", text);
    for (char *c = copy; *c; c++)
        if (strchr(",;\"", *c))
            *c = ' ';
    close_up_size(copy);
    *rules = (Rules){0};
    if (!piece_parse(cut_word(&rest), &rules->piece, error))
        return false;

    for (const char *word = cut_word(&rest); *word; word = cut_word(&rest))
        if (!parse_rule(word, &rest, rules, error))
            return false;
    return true;
}

void column_name(int x, char name[CELL_NAME_SIZE])
{
    size_t length = 0;
    for (int rest = x; rest >= 0; rest = rest / 26 - 1)
        length++;
    name[length] = '\0';
    for (int rest = x; rest >= 0; rest = rest / 26 - 1)
        name[--length] = (char)('a' + rest % 26);
}

void cell_name(const Rules *rules, Cell cell, char name[CELL_NAME_SIZE])
{
    if (rules->shape) {
        const Names *names = &rules->shape->names;
        const size_t number = cell_number(rules, cell);
        put_text(name, CELL_NAME_SIZE, "%s",
                 number < (size_t)names->count ? names->words[number] : "");
        return;
    }
    column_name(cell.x, name);
    append_text(name, CELL_NAME_SIZE, "%d", rules->height - cell.y);
}

bool cell_parse(const Rules *rules, const char *name, Cell *cell)
{
    if (rules->shape) {
        const int number = names_find(&rules->shape->names, name);
        if (number >= 0)
            *cell = cell_at(rules, (size_t)number);
        return number >= 0;
    }
    int column = 0;
    uint64_t rank = 0;
    for (; is_letter(*name) && column <= MAX_SIDE; name++)
        column = column * 26 + to_lower(*name) - 'a' + 1;
    if (column < 1 || column > rules->width ||
        !parse_number(name, (uint64_t)rules->height, &rank) || rank == 0)
        return false;
    *cell = (Cell){column - 1, rules->height - (int)rank};
    return true;
}
