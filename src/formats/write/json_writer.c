#include "formats/write/json_writer.h"

#include "base/string.h"
#include "formats/write/notation_writer.h"

#include <inttypes.h>

static void new_line(const Json *json)
{
    if (!json->one_line)
        printf("\n%*s", 2 * json->depth, "");
}

static void begin_value(Json *json, const char *key)
{
    if (json->needs_comma)
        fputs(json->one_line ? ", " : ",", stdout);
    if (json->depth > 0)
        new_line(json);
    if (key)
        printf("\"%s\": ", key);
    json->needs_comma = true;
}

void json_open(Json *json, const char *key, char bracket)
{
    begin_value(json, key);
    putchar(bracket);
    json->depth++;
    json->needs_comma = false;
}

void json_close(Json *json, char bracket)
{
    json->depth--;
    if (json->needs_comma)
        new_line(json);
    putchar(bracket);
    json->needs_comma = true;
}

Json json_begin(bool one_line)
{
    Json json = {.one_line = one_line};
    json_open(&json, NULL, '{');
    return json;
}

void json_end(Json *json)
{
    json_close(json, '}');
    putchar('\n');
}

void json_bool(Json *json, const char *key, bool value)
{
    begin_value(json, key);
    fputs(value ? "true" : "false", stdout);
}

void json_count(Json *json, const char *key, uint64_t value)
{
    begin_value(json, key);
    printf("%" PRIu64, value);
}

void json_real(Json *json, const char *key, double value)
{
    begin_value(json, key);
    printf("%.6g", value);
}

void json_string(Json *json, const char *key, const char *text)
{
    begin_value(json, key);
    if (!text) {
        fputs("null", stdout);
        return;
    }
    putchar('"');
    while (*text) {
        const char *start = text;
        const uint32_t code = utf8_next(&text);
        if (code == '"' || code == '\\')
            printf("\\%c", (char)code);
        else if (code < ' ' || (code >= 0x7F && code < 0xA0) || code == REPLACEMENT_CHARACTER)
            printf("\\u%04" PRIx32, code);
        else
            fwrite(start, 1, (size_t)(text - start), stdout);
    }
    putchar('"');
}

void json_grid(Json *json, const char *key, const Board *board)
{
    json_open(json, key, '[');
    for (int y = 0; y < board->bits.height; y++) {
        begin_value(json, NULL);
        putchar('"');
        write_row(stdout, board, y);
        putchar('"');
    }
    json_close(json, ']');
}

static void json_cell(Json *json, const Rules *rules, Cell cell)
{
    char name[CELL_NAME_SIZE];
    cell_name(rules, cell, name);
    json_string(json, NULL, name);
}

static void json_holes(Json *json, const Rules *rules)
{
    json_open(json, "holes", '[');
    for (size_t i = 0; i < rules_cells(rules); i++)
        if (!rules_is_lamp(rules, cell_at(rules, i)))
            json_cell(json, rules, cell_at(rules, i));
    json_close(json, ']');
}

static void json_wires(Json *json, const Rules *rules)
{
    json_open(json, "wires", '{');
    for (size_t i = 0; i < rules_cells(rules); i++) {
        const Wire *wire = rules_wire(rules, cell_at(rules, i));
        if (!wire)
            continue;
        char name[CELL_NAME_SIZE];
        cell_name(rules, cell_at(rules, i), name);
        json_open(json, name, '[');
        for (size_t lamp = 0; lamp < wire->count; lamp++)
            json_cell(json, rules, wire->links[lamp].lamp);
        json_close(json, ']');
    }
    json_close(json, '}');
}

void json_rules(Json *json, const Rules *rules)
{
    char piece[PIECE_NAME_SIZE];
    piece_name(rules->piece, piece);
    json_count(json, "width", (uint64_t)rules->width);
    json_count(json, "height", (uint64_t)rules->height);
    json_string(json, "piece", piece);
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        if (switch_rows[which].is_part_of_board || rules_switch(rules, which))
            json_bool(json, switch_rows[which].key, rules_switch(rules, which));
    json_bool(json, "quinto", rules_are_quinto(rules));
    json_count(json, "states", (uint64_t)rules_states(rules));
    if (rules_hole_count(rules) > 0)
        json_holes(json, rules);
    if (rules_wire_count(rules) > 0)
        json_wires(json, rules);
    if (rules->goal == GOAL_BOARD)
        json_grid(json, "goal", rules_goal_board(rules));
    else if (rules->goal != GOAL_OFF)
        json_string(json, "goal", goal_word(rules));
}
