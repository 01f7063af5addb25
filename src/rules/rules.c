#include "rules/rules.h"

#include "base/string.h"

#include <stdlib.h>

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
