#include "formats/settings.h"

#include "base/memory.h"
#include "base/string.h"
#include "rules/board.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *ours, *foreign;
} keys[SET_SWITCH] = {
    [SET_RULES] = {"rules", ""},
    [SET_HOLES] = {"holes", ""},
    [SET_GOAL] = {"goal", ""},
    [SET_WIRE] = {"wires", ""},
    [SET_PIECE] = {"piece", ""},
    [SET_QUINTO] = {"quinto", ""},
    [SET_SIZE] = {"size side", ""},
    [SET_WIDTH] = {"width", "cols columns ncol"},
    [SET_HEIGHT] = {"height", "nrow"},
    [SET_STATES] = {"states", "mod modulo modulus gf"},
    [SET_FIRST_STATE] = {"first_state", ""},
};

static bool counts_states(Slice name)
{
    const bool has_count = slice_starts(name, "num n_") || slice_ends(name, "count num number");
    return slice_ends(name, "states colors colours") ||
           (has_count && slice_contains(name, "state color colour"));
}

SettingKey setting_key(Slice name)
{
    if (!name.from) /* an item of a list */
        return SET_NOTHING;
    for (SettingKey key = 0; key < SET_SWITCH; key++)
        if (slice_is(name, keys[key].ours) || slice_is(name, keys[key].foreign))
            return key;
    if (counts_states(name))
        return SET_STATES;
    return (SettingKey)(SET_SWITCH + switch_named(name.from, slice_length(name)));
}

bool is_our_key(Slice name)
{
    const SettingKey key = setting_key(name);
    return key < SET_SWITCH ? slice_is(name, keys[key].ours) : key < SET_NOTHING;
}

bool is_key_of_cells(Slice name)
{
    return slice_is(
        name, "board grid lights lit cells rows state puzzle position stones start initial data");
}

void settings_add(Settings *settings, Setting setting)
{
    settings->items =
        reserve(settings->items, &settings->capacity, settings->count + 1, sizeof(Setting));
    setting.line = setting.value = copy_string(setting.value);
    if (strchr(setting.value, '\n')) {
        setting.line = copy_string(setting.value);
        replace_each(setting.line, "\n", ' ');
    }
    settings->items[settings->count++] = setting;
}

void settings_remove(Settings *settings, size_t index)
{
    Setting *item = &settings->items[index];
    if (item->line != item->value)
        free(item->line);
    free(item->value);
    memmove(item, item + 1, (--settings->count - index) * sizeof *item);
}

void settings_clear(Settings *settings)
{
    while (settings->count > 0)
        settings_remove(settings, settings->count - 1);
}

void settings_free(Settings *settings)
{
    settings_clear(settings);
    free(settings->items);
}

void standing_add(Standing *standing, const Setting *setting)
{
    Settings *settings = &standing->settings;
    for (size_t i = settings->count - standing->fresh; i-- > 0;)
        if (setting->key == SET_RULES || settings->items[i].key == setting->key)
            settings_remove(settings, i);
    settings_add(settings, *setting);
    standing->fresh++;
}

const Settings *standing_for_board(Standing *standing, const Settings *own, bool has_own_rules)
{
    for (size_t i = 0; i < own->count; i++)
        has_own_rules |= own->items[i].key == SET_RULES;
    const size_t first = has_own_rules ? standing->settings.count - standing->fresh : 0;
    standing->fresh = 0;

    settings_clear(&standing->in_force);
    for (size_t i = first; i < standing->settings.count; i++)
        settings_add(&standing->in_force, standing->settings.items[i]);
    for (size_t i = 0; i < own->count; i++)
        settings_add(&standing->in_force, own->items[i]);
    return &standing->in_force;
}

void standing_free(Standing *standing)
{
    settings_free(&standing->settings);
    settings_free(&standing->in_force);
}

int setting_states(const Setting *setting)
{
    Slice value = slice_of(setting->value);
    if (setting->key == SET_RULES) {
        while (value.from < value.to && !slice_starts(value, "states"))
            value.from++;
        value.from = slice_seek(value, "0123456789");
    } else if (setting->key != SET_STATES) {
        return setting->key == SET_FIRST_STATE ? MAX_STATES : 0;
    }
    if (slice_starts(value, "1-"))
        return MIN(1 + slice_number((Slice){value.from + 2, value.to}), MAX_STATES);
    return MIN(slice_number(value), MAX_STATES);
}

bool agree_on(int *known, int stated, const char *what, Error *error)
{
    if (*known && stated && *known != stated)
        return FAIL(error, "the %s is %d here, but was given as %d", what, stated, *known);
    *known = MAX(*known, stated);
    return true;
}

bool fail_in_setting(const Setting *setting, Error *error)
{
    Place place = setting->place;
    const char *at = setting->value;
    while (*at && at - setting->value + 1 < error->place.column) {
        if (utf8_next(&at) == '\n')
            place = (Place){place.line + 1, 1};
        else
            place.column++;
    }
    return FAIL_AT(error, place, "%s", error->text);
}
