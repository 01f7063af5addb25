#include "rules/rules.h"

#include "base/string.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

bool rules_are_regular(const Rules *rules)
{
    return rules_states(rules) == 2 && rules_hole_count(rules) == 0 && rules_wire_count(rules) == 0;
}

bool rules_are_plain_wazir(const Rules *rules)
{
    return piece_equal(rules->piece, WAZIR) && !rules->torus && !rules->no_self &&
           rules_are_regular(rules);
}

Board rules_board(const Rules *rules)
{
    return board_new(rules->width, rules->height, rules_states(rules));
}

int rules_max_side(const Rules *rules)
{
    if (!rules_are_regular(rules))
        return MAX_GENERAL_SIDE;
    if (rules->piece.rides)
        return MAX_RIDER_SIDE;
    return rules_are_plain_wazir(rules) ? MAX_SIDE : MAX_LEAPER_SIDE;
}

bool rules_check_size(const Rules *rules, bool for_window, Error *error)
{
    const int limit = for_window ? MAX_WINDOW_SIDE : rules_max_side(rules);
    const char *scope = for_window                  ? "in the window"
                        : rules_states(rules) > 2   ? "with more than two states"
                        : !rules_are_regular(rules) ? "with holes or wires"
                        : rules->piece.rides        ? "for riders"
                        : rules->torus              ? "on a torus"
                        : rules->no_self            ? "with no-self"
                                                    : "for this piece";
    return MAX(rules->width, rules->height) <= limit ||
           FAIL(error, "%dx%d is past the limit of %dx%d %s", rules->width, rules->height, limit,
                limit, scope);
}

bool parse_board_size(const char *text, int *width, int *height, Error *error)
{
    char first[24], second[24] = "";
    uint64_t across = 0, down = 0;
    char times = 0, extra = 0;
    const int parts = sscanf(text, "%20[0-9] %c %20[0-9] %c", first, &times, second, &extra);
    if ((parts != 1 && (parts != 3 || to_lower(times) != 'x')) ||
        !parse_number(first, INT32_MAX, &across) ||
        !parse_number(parts == 3 ? second : first, INT32_MAX, &down) || across == 0 || down == 0)
        return FAIL(error, "'%.40s' is not a size; write N or WxH, from 1 to the limit of %d", text,
                    MAX_SIDE);
    *width = (int)across;
    *height = (int)down;
    return true;
}

bool parse_states(const char *text, int *states, Error *error)
{
    uint64_t number = 0;
    if (!parse_number(text, MAX_STATES, &number) || number < 2)
        return FAIL(error, "'%.40s' is not a number of states from 2 to %d", text, MAX_STATES);
    *states = (int)number;
    return true;
}

void rules_append_words(const Rules *rules, const char *quinto, char *text, size_t size)
{
    if (rules->torus)
        append_text(text, size, " torus");
    if (rules_are_quinto(rules))
        append_text(text, size, " %s", quinto);
    if (rules_states(rules) > 2)
        append_text(text, size, " states %d", rules_states(rules));
    if (rules->no_self)
        append_text(text, size, " no-self");
}

void rules_describe(const Rules *rules, char text[RULES_TEXT_SIZE])
{
    piece_name(rules->piece, text);
    append_text(text, RULES_TEXT_SIZE, " %dx%d", rules->width, rules->height);
    rules_append_words(rules, "Quinto", text, RULES_TEXT_SIZE);
}

static bool parse_rule(const char *word, char **rest, Rules *rules, Error *error)
{
    if (strcasecmp(word, "torus") == 0) {
        rules->torus = true;
    } else if (strcasecmp(word, "quinto") == 0) {
        rules->goal = GOAL_ON;
    } else if (strcasecmp(word, "no-self") == 0) {
        rules->no_self = true;
    } else if (strcasecmp(word, "states") == 0 && rules_states(rules) == 2) {
        int states = 0;
        if (!parse_states(cut_word(rest), &states, error))
            return false;
        rules_set_states(rules, states);
    } else if (is_digit(*word) && rules->width == 0) {
        return parse_board_size(word, &rules->width, &rules->height, error);
    } else {
        return FAIL(error,
                    "'%s' is no rule; write PIECE [WxH] [torus] [quinto] [states K] [no-self]",
                    word);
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
    for (char *c = copy; (c = strpbrk(c, ",;\"")) != NULL;)
        *c = ' ';
    close_up_size(copy);
    *rules = (Rules){0};
    if (!piece_parse(cut_word(&rest), &rules->piece, error))
        return false;

    for (const char *word; *(word = cut_word(&rest));)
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
    column_name(cell.x, name);
    append_text(name, CELL_NAME_SIZE, "%d", rules->height - cell.y);
}

bool cell_parse(const Rules *rules, const char *name, Cell *cell)
{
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
