#include "formats/exact/flip.h"

#include "base/memory.h"
#include "base/string.h"
#include "rules/rules.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define HEX DIGITS "abcdefABCDEF"

static const char SAVE_FILE[] = "SAVEFILE:41:Simon Tatham";

/* What follows "5x5" or "5x5r", or NULL. */
static char *after_size(char *c)
{
    c += strspn(c, DIGITS);
    if (*c != 'x' || !is_digit(c[1]))
        return NULL;
    c += 1 + strspn(c + 1, DIGITS);
    return c + is_among(*c, "cr");
}

char *flip_find(const Text *text)
{
    if (*text->start == 'S' && strncmp(text->start, SAVE_FILE, strlen(SAVE_FILE)) == 0)
        return text->start;
    const char *seed =
        *text->start > '1' && is_digit(*text->start) ? after_size(text->start) : NULL;
    if (seed && *seed == '#')
        return text->start;
    for (char *colon = text->start; (colon = strchr(colon, ':')) != NULL; colon++) {
        char *id = colon;
        while (id > text->start && is_among(id[-1], DIGITS "xcr"))
            id--;
        if (!is_digit(*id) || after_size(id) != colon || !is_among(colon[1], HEX))
            continue;
        const char *line = id;
        while (line > text->start && line[-1] != '\n')
            line--;
        if (!is_among(*line, "#%/"))
            return id;
    }
    return NULL;
}

static bool hex_bit(const char *hex, size_t index)
{
    const char digit = to_lower(hex[index / 4]);
    return (is_digit(digit) ? digit - '0' : digit - 'a' + 10) >> (3 - index % 4) & 1;
}

static bool check_hex(Text *text, const char *hex, size_t bits, const char *what, Error *error)
{
    const size_t length = strspn(hex, HEX), needed = (bits + 3) / 4;
    return length == needed ||
           FAIL_IN(text, hex, error,
                   "the %s of this Flip game has %zu hexadecimal %s, but needs %zu", what, length,
                   plural(length, "digit", "digits"), needed);
}

/* Only a press that is not the Wazir's cross needs a wire. */
static void add_wire(Text *text, const Rules *rules, const char *matrix, size_t button, Place place,
                     Settings *settings)
{
    const size_t cells = rules_cells(rules);
    const Cell from = cell_at(rules, button);
    char *wire = allocate(cells + 1, CELL_NAME_SIZE), *end = wire;
    bool cross = true;
    cell_name(rules, from, end);
    *(end += strlen(end)) = ':';
    for (size_t lamp = 0; lamp < cells; lamp++) {
        const Cell to = cell_at(rules, lamp);
        const bool reached = hex_bit(matrix, button * cells + lamp);
        cross &= reached == (abs(to.x - from.x) + abs(to.y - from.y) <= 1);
        if (!reached)
            continue;
        cell_name(rules, to, ++end);
        *(end += strlen(end)) = ' ';
    }
    if (!cross)
        settings_add(text, settings, SET_WIRE, wire, place);
    free(wire);
}

bool flip_read(Text *text, char *id, Settings *settings, Grid *lights, Error *error)
{
    const Place place = text_place(text, id);
    if (!is_digit(*id) || *after_size(id) == '#')
        return FAIL_AT(error, place,
                       "this is Flip's %s; give its game ID, which Flip shows under Game, Specific",
                       is_digit(*id) ? "random seed" : "save file");
    char *times = NULL, *matrix = after_size(id) + 1, *comma = matrix + strspn(matrix, HEX);
    const long width = strtol(id, &times, 10), height = strtol(times + 1, NULL, 10);
    if (MIN(width, height) < 1 || MAX(width, height) > MAX_GENERAL_SIDE)
        return FAIL_AT(error, place, "a side of a Flip game is from 1 to the limit of %d",
                       MAX_GENERAL_SIDE);

    const Rules rules = {WAZIR, (int)width, (int)height};
    const size_t cells = rules_cells(&rules);
    if (!check_hex(text, matrix, cells * cells, "matrix", error) ||
        !check_hex(text, comma + (*comma == ','), cells, "grid", error))
        return false;

    settings_add(text, settings, SET_RULES, "Wazir states 2", place);
    settings_add(text, settings, SET_TORUS, "false", place);
    settings_add(text, settings, SET_NO_SELF, "false", place);
    *lights = grid_new(rules.width, rules.height);
    for (size_t i = 0; i < cells; i++) {
        add_wire(text, &rules, matrix, i, place, settings);
        if (hex_bit(comma + 1, i))
            grid_flip(lights, cell_at(&rules, i).x, cell_at(&rules, i).y);
    }
    erase(id, comma + 1 + strspn(comma + 1, HEX));
    return true;
}
