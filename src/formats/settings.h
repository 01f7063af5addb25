/* What a text says beside its cells: our own lines, and keys such as "size" in any notation. */
#ifndef FORMATS_SETTINGS_H
#define FORMATS_SETTINGS_H

#include "base/error.h"
#include "base/slice.h"
#include "rules/switches.h"

typedef enum {
    SET_RULES,
    SET_HOLES,
    SET_GOAL,
    SET_WIRE, /* its value is "a3: a3 b3" */
    SET_PIECE,
    SET_QUINTO,
    SET_SIZE,
    SET_WIDTH,
    SET_HEIGHT,
    SET_STATES,
    SET_FIRST_STATE,
    SET_SWITCH, /* one for each, from here on */
    SET_NOTHING = SET_SWITCH + SWITCH_COUNT,
} SettingKey;

typedef struct {
    SettingKey key;
    char *value; /* with spaces for its quotes and brackets, and with its line feeds */
    Place place;
    Slice object; /* that it is a member of, and whose board alone it concerns; or NULL */
    char *line;   /* the value on one line, for a parser; settings_add makes it */
} Setting;

/* A new one is all zero. */
typedef struct {
    Setting *items;
    size_t count, capacity;
} Settings;

/* What a key such as "width" or "numColors" sets, in either case. */
SettingKey setting_key(Slice name);

/* Whether we write that key ourselves. */
bool is_our_key(Slice name);

/* Whether a key such as "grid" or "lights" announces cells. */
bool is_key_of_cells(Slice name);

/* Keeps a copy of the setting and its value. */
void settings_add(Settings *settings, Setting setting);

void settings_remove(Settings *settings, size_t index);
void settings_clear(Settings *settings);
void settings_free(Settings *settings);

/* Among many boards, the settings that stand apart from any, and hold for those below them. */
typedef struct {
    Settings settings;
    size_t fresh;      /* of those, the last so many came since the last board */
    Settings in_force; /* for the board that is being read */
} Standing;

/* After a board, a setting replaces those of its kind, and a rules line starts afresh. */
void standing_add(Standing *standing, const Setting *setting);

/* Those that stand, and then the board's own. A board with rules of its own, among those or
 * elsewhere, is rid of the settings that earlier boards had. */
const Settings *standing_for_board(Standing *standing, const Settings *own, bool has_own_rules);
void standing_free(Standing *standing);

/* How many digits, from 0, a setting makes cells of, or 0. A reader needs that early. */
int setting_states(const Setting *setting);

/* Sets a number such as "width" that may be known already. 0 is for none. */
bool agree_on(int *known, int stated, const char *what, Error *error);

/* To parse a value, which may span lines in JSON: give a parser its line and START_OF_VALUE. If
 * that fails, fail_in_setting moves its error to the place in the text. */
#define START_OF_VALUE ((Place){0, 1})
bool fail_in_setting(const Setting *setting, Error *error);

#endif
