/* Rules as one line of words, such as "Wazir 5x5 torus states 3": written, and read. */
#include "rules/rules.h"

#include "base/string.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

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
    replace_each(copy, ",;\"", ' ');
    close_up_size(copy);
    *rules = (Rules){0};
    if (!piece_parse(cut_word(&rest), &rules->piece, error))
        return false;

    for (const char *word = cut_word(&rest); *word; word = cut_word(&rest))
        if (!parse_rule(word, &rest, rules, error))
            return false;
    return true;
}
