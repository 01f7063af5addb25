/* Writes one JSON object to standard output. Within an array, the key is NULL. */
#ifndef FORMATS_WRITE_JSON_WRITER_H
#define FORMATS_WRITE_JSON_WRITER_H

#include "rules/rules.h"

typedef struct {
    bool one_line;
    bool needs_comma;
    int depth;
} Json;

Json json_begin(bool one_line);
void json_end(Json *json);

/* `bracket` is '[' or '{', and then ']' or '}'. */
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);

void json_bool(Json *json, const char *key, bool value);
void json_count(Json *json, const char *key, uint64_t value);
void json_real(Json *json, const char *key, double value);

/* NULL is written as null. */
void json_string(Json *json, const char *key, const char *text);

/* An array of strings, top row first. */
void json_grid(Json *json, const char *key, const Board *board);

/* The members that state the rules, as the manual lists them. */
void json_rules(Json *json, const Rules *rules);

#endif
