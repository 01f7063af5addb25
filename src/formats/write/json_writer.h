/* Writes one JSON object to standard output. Within an array, the key is NULL. */
#ifndef FORMATS_WRITE_JSON_WRITER_H
#define FORMATS_WRITE_JSON_WRITER_H

#include "rules/board.h"

typedef struct {
    bool needs_comma;
    int depth;
    int line_depth; /* from which all is on one line, or 0 */
} Json;

Json json_begin(bool one_line);
void json_end(Json *json);

/* `bracket` is '[' or '{', and then ']' or '}'. */
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);

/* Likewise, with all that it holds on one line. */
void json_open_line(Json *json, const char *key, char bracket);

void json_bool(Json *json, const char *key, bool value);
void json_count(Json *json, const char *key, uint64_t value);
void json_integer(Json *json, const char *key, int value);
void json_real(Json *json, const char *key, double value);

/* NULL is written as null. */
void json_string(Json *json, const char *key, const char *text);

/* An array of strings, top row first. */
void json_grid(Json *json, const char *key, const Board *board);

#endif
