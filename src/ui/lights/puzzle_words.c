#include "ui/lights/puzzle_words.h"

#include "base/string.h"
#include "rules/list.h"
#include "rules/reach.h"
#include "ui/shown_name.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NAMED_BUTTONS = 12 };

static bool has_dials(const Rules *rules)
{
    return rules_states(rules) > 2;
}

void name_shape(const Rules *rules, char *text, size_t size)
{
    const ShapeKind kind = rules_shape(rules);
    const size_t lamps = rules_place_count(rules), levers = rules_wire_count(rules);
    if (kind == SHAPE_GRID) {
        put_text(text, size, "Grid of %d×%d", rules->width, rules->height);
    } else if (kind == SHAPE_LIST) {
        put_text(text, size, "%zu %s and %zu %s%s", levers, plural(levers, "lever", "levers"),
                 lamps, has_dials(rules) ? "dial" : "lamp", plural(lamps, "", "s"));
    } else {
        const char *word = shape_words[kind];
        put_text(text, size, "%c%s of %zu", *word - 'a' + 'A', word + 1, lamps);
    }
}

const char *press_verb(const Rules *rules)
{
    return rules_shape(rules) == SHAPE_LIST ? "Pull" : "Press";
}

bool name_solution(const Rules *rules, const Board *presses, char *text, size_t size)
{
    static const char *const times[MAX_STATES] = {
        "",           "once",      "twice",       "three times", "four times",
        "five times", "six times", "seven times", "eight times", "nine times"};
    size_t left = 0;
    for (Cell cell = {0, 0}; board_has(presses, cell); board_step(presses, &cell))
        if (board_get(presses, cell) != 0)
            left++;
    if (left > MAX_NAMED_BUTTONS)
        return false;

    const bool each_once = board_sum(presses) == left;
    put_text(text, size, "%s ", press_verb(rules));
    for (Cell cell = {0, 0}; left > 0; board_step(presses, &cell)) {
        const int turns = rules_turns(rules, board_get(presses, cell));
        char name[CELL_NAME_SIZE];
        if (turns == 0)
            continue;
        shown_name(rules, cell, name);
        append_text(text, size, "%s", name);
        if (!each_once)
            append_text(text, size, " %s%s", times[abs(turns)], turns < 0 ? " backwards" : "");
        left--;
        if (left > 0)
            append_text(text, size, left > 1 ? ", " : " and ");
    }
    return strlen(text) + 4 < size; /* a character that was cut short may have gone whole */
}

void append_final_state(const Puzzle *puzzle, const Board *presses, char *text, size_t size)
{
    const Rules *rules = &puzzle->rules;
    if (rules_target_count(rules) == 1)
        return;
    const int state = puzzle_state_reached(puzzle, presses);
    if (has_dials(rules))
        append_text(text, size, " All end at %d.", state + rules->first_state);
    else
        append_text(text, size, " All end %s.", state ? "on" : "off");
}
