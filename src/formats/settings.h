/* What a text says beside its cells: our own lines, and keys such as "size" in any notation. */
#ifndef FORMATS_SETTINGS_H
#define FORMATS_SETTINGS_H

#include "formats/loose/token.h"

typedef enum {
    SET_RULES,
    SET_HOLES,
    SET_GOAL,
    SET_WIRE, /* its value is "a3: a3 b3" */
    SET_PIECE,
    SET_TORUS,
    SET_QUINTO,
    SET_NO_SELF,
    SET_SIZE,
    SET_WIDTH,
    SET_HEIGHT,
    SET_STATES,
    /* The rest make no setting. */
    SET_BOARD,
    SET_CELLS,
    SET_OTHER,
} SettingKey;

typedef struct {
    SettingKey key;
    char *value; /* with spaces for its quotes and brackets, and with its line feeds */
    Place place;
} Setting;

typedef struct {
    Setting *items;
    size_t count, capacity;
} Settings;

SettingKey key_of(const Token *token);

/* Copies the value. A number of states also makes the digits below it cells. */
void settings_add(Text *text, Settings *settings, SettingKey key, const char *value, Place place);
void settings_clear(Settings *settings);
void settings_free(Settings *settings);

/* Likewise for a value that stands in the text. */
void take_value(Text *text, Settings *settings, SettingKey key, const char *from, const char *to);
void allow_states(Text *text, int states);

/* As in "Rules: press a cell to toggle it". */
bool is_sentence(const char *from, const char *to);

/* Whether a brace begins keys and values. */
bool opens_object(const char *brace);

/* Takes the lines that are settings. With `one_line`, semicolons part them too. */
void take_settings(Text *text, Settings *settings, bool one_line);

/* Takes a line only if it is one of ours: rules, holes, goal or wire. */
bool take_own_line(Text *text, Settings *settings, char *line);

#endif
