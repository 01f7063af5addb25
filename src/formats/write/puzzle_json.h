/* Rules, lights and presses as members of a JSON object, as the manual lists them. A grid's boards
 * are rows of text, and a shape's go by name. */
#ifndef FORMATS_WRITE_PUZZLE_JSON_H
#define FORMATS_WRITE_PUZZLE_JSON_H

#include "formats/write/json_writer.h"
#include "rules/rules.h"

/* All of a grid's rules. Of a shape's, only its kind, size, switches and states. */
void json_rules(Json *json, const Rules *rules);

/* The rest of a shape's rules: lamps, holes, edges, goal and buttons. Nothing for a grid. */
void json_lamps_and_buttons(Json *json, const Rules *rules);

/* As the user numbers states. A shape has a list, with a number for each lamp. */
void json_lights(Json *json, const char *key, const Rules *rules, const Board *lights);

/* Presses or weights. A shape has an object, from each name to its number, unless that is 0. */
void json_marks(Json *json, const char *key, const Rules *rules, const Board *marks,
                bool are_presses);

/* The presses of an answer: a shape's "moves", or a "grid", and then moves too if they may go back.
 */
void json_solution(Json *json, const Rules *rules, const Board *presses);

#endif
