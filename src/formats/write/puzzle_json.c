#include "formats/write/puzzle_json.h"

#include "formats/write/notation_writer.h"
#include "rules/reach.h"

static void json_holes(Json *json, const Rules *rules)
{
    if (rules_gap_count(rules) == 0)
        return;
    json_open(json, "holes", '[');
    for (size_t i = 0; i < rules_place_count(rules); i++)
        if (!rules_is_lamp(rules, cell_at(rules, i)))
            json_string(json, NULL, cell_word(rules, cell_at(rules, i), 1).text);
    json_close(json, ']');
}

static void json_wires(Json *json, const Rules *rules)
{
    if (rules_wire_count(rules) == 0)
        return;
    json_open(json, "wires", '{');
    for (size_t i = 0; i < rules_cells(rules); i++) {
        const Wire *wire = rules_wire(rules, cell_at(rules, i));
        if (!wire)
            continue;
        json_open(json, cell_word(rules, cell_at(rules, i), 1).text, '[');
        for (const Link *link = wire->links; link < wire->links + wire->count; link++)
            json_string(json, NULL, cell_word(rules, link->lamp, link->step).text);
        json_close(json, ']');
    }
    json_close(json, '}');
}

static void json_goal(Json *json, const Rules *rules)
{
    if (rules->goal == GOAL_BOARD)
        json_lights(json, "goal", rules, rules_goal_board(rules));
    else if (rules->goal != GOAL_OFF || rules->shape)
        json_string(json, "goal", goal_word(rules));
}

static void json_switches(Json *json, const Rules *rules)
{
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        if ((switch_rows[which].is_part_of_board && !rules->shape) || rules_switch(rules, which))
            json_bool(json, switch_rows[which].key, rules_switch(rules, which));
}

static void json_states(Json *json, const Rules *rules)
{
    json_integer(json, "states", rules_states(rules));
    if (rules->first_state > 0)
        json_integer(json, "first_state", rules->first_state);
}

void json_rules(Json *json, const Rules *rules)
{
    if (rules->shape) {
        json_string(json, "shape", shape_words[rules->shape->kind]);
        if (shape_is_figure(rules->shape->kind))
            json_integer(json, "size", rules->shape->size);
        json_switches(json, rules);
        json_states(json, rules);
        return;
    }
    char piece[PIECE_NAME_SIZE];
    piece_name(rules->piece, piece);
    json_integer(json, "width", rules->width);
    json_integer(json, "height", rules->height);
    json_string(json, "piece", piece);
    json_switches(json, rules);
    json_bool(json, "quinto", rules_are_quinto(rules));
    json_states(json, rules);
    json_holes(json, rules);
    json_wires(json, rules);
    json_goal(json, rules);
}

static void json_edges(Json *json, const Shape *shape)
{
    json_open(json, "edges", '[');
    for (int lamp = 0; lamp < shape->lamp_count; lamp++) {
        for (int at = shape->starts[lamp]; at < shape->starts[lamp + 1]; at++) {
            if (shape->touching[at] < lamp)
                continue;
            json_open_line(json, NULL, '[');
            json_string(json, NULL, shape->names.words[lamp]);
            json_string(json, NULL, shape->names.words[shape->touching[at]]);
            json_close(json, ']');
        }
    }
    json_close(json, ']');
}

/* A wire's steps are as they were given, and any other press is written out as if it had one. */
static void json_button(Json *json, const Reach *reach, Cell button)
{
    const Rules *rules = &reach->rules;
    const Wire *wire = rules_wire(rules, button);
    json_open_line(json, cell_word(rules, button, 1).text, '{');
    if (wire)
        for (const Link *link = wire->links; link < wire->links + wire->count; link++)
            json_integer(json, cell_word(rules, link->lamp, 1).text, link->step);
    else
        for (Walk walk = reach_walk(reach, button); walk_next(&walk);)
            json_integer(json, cell_word(rules, walk.lamp, 1).text, walk.step);
    json_close(json, '}');
}

void json_lamps_and_buttons(Json *json, const Rules *rules)
{
    if (!rules->shape)
        return;
    json_open_line(json, "lamps", '[');
    for (int i = 0; i < rules->shape->lamp_count; i++)
        json_string(json, NULL, rules->shape->names.words[i]);
    json_close(json, ']');
    json_holes(json, rules);
    if (rules->shape->kind == SHAPE_GRAPH)
        json_edges(json, rules->shape);

    Reach reach = reach_new(rules);
    json_open(json, "buttons", '{');
    for (size_t i = 0; i < rules_cells(rules); i++)
        if (rules_is_button(rules, cell_at(rules, i)) || rules_wire(rules, cell_at(rules, i)))
            json_button(json, &reach, cell_at(rules, i));
    json_close(json, '}');
    reach_free(&reach);
    json_goal(json, rules);
}

void json_lights(Json *json, const char *key, const Rules *rules, const Board *lights)
{
    if (rules->shape) {
        json_open_line(json, key, '[');
        for (size_t i = 0; i < rules_place_count(rules); i++)
            json_integer(json, NULL, board_get(lights, cell_at(rules, i)) + rules->first_state);
        json_close(json, ']');
    } else if (rules->first_state > 0) {
        Board digits = board_as_numbered(rules, lights);
        json_grid(json, key, &digits);
        board_free(&digits);
    } else {
        json_grid(json, key, lights);
    }
}

static void json_by_name(Json *json, const char *key, const Rules *rules, const Board *board,
                         bool as_turns)
{
    json_open_line(json, key, '{');
    for (Cell cell = {0, 0}; board_has(board, cell); board_step(board, &cell)) {
        const int digit = board_get(board, cell);
        if (digit != 0)
            json_integer(json, cell_word(rules, cell, 1).text,
                         as_turns ? rules_turns(rules, digit) : digit);
    }
    json_close(json, '}');
}

void json_marks(Json *json, const char *key, const Rules *rules, const Board *marks,
                bool are_presses)
{
    if (rules->shape)
        json_by_name(json, key, rules, marks, are_presses);
    else
        json_grid(json, key, marks);
}

void json_solution(Json *json, const Rules *rules, const Board *presses)
{
    if (!rules->shape)
        json_grid(json, "grid", presses);
    if (rules->shape || rules->both_ways)
        json_by_name(json, "moves", rules, presses, true);
}
