#include "formats/write/json_writer.h"

#include "base/string.h"
#include "formats/write/notation_writer.h"

#include <inttypes.h>

static bool is_on_one_line(const Json *json)
{
    return json->line_depth > 0;
}

static void write_string(const char *text)
{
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

static void new_line(const Json *json)
{
    if (!is_on_one_line(json))
        printf("\n%*s", 2 * json->depth, "");
}

static void begin_value(Json *json, const char *key)
{
    if (json->needs_comma)
        fputs(is_on_one_line(json) ? ", " : ",", stdout);
    if (json->depth > 0)
        new_line(json);
    if (key) {
        write_string(key);
        fputs(": ", stdout);
    }
    json->needs_comma = true;
}

void json_open(Json *json, const char *key, char bracket)
{
    begin_value(json, key);
    putchar(bracket);
    json->depth++;
    json->needs_comma = false;
}

void json_open_line(Json *json, const char *key, char bracket)
{
    json_open(json, key, bracket);
    if (!is_on_one_line(json))
        json->line_depth = json->depth;
}

void json_close(Json *json, char bracket)
{
    json->depth--;
    if (json->needs_comma)
        new_line(json);
    putchar(bracket);
    if (json->depth < json->line_depth)
        json->line_depth = 0;
    json->needs_comma = true;
}

Json json_begin(bool one_line)
{
    putchar('{');
    return (Json){.depth = 1, .line_depth = one_line ? 1 : 0};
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

void json_integer(Json *json, const char *key, int value)
{
    begin_value(json, key);
    printf("%d", value);
}

void json_real(Json *json, const char *key, double value)
{
    begin_value(json, key);
    printf("%.6g", value);
}

void json_string(Json *json, const char *key, const char *text)
{
    begin_value(json, key);
    if (text)
        write_string(text);
    else
        fputs("null", stdout);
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
