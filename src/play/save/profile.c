#include "play/save/profile.h"

#include "base/memory.h"
#include "base/string.h"
#include "play/game.h"

#include <stdlib.h>
#include <string.h>

enum {
    KEY_SIZE = ORIGIN_TEXT_SIZE + 8,
    MAX_COUNTED_MOVES = 999999, /* a result's rank is its merit, then this less its moves */
};

const char SOLVER_KEY[] = "solver";
static const char FIRST_WIN_KEY[] = "first-win", SUGGESTION_KEY[] = "learn-suggested",
                  DRAWING_KEY[] = "drawing";

static const struct {
    const char *key;
    int least, most;
} preferences[PREFERENCE_COUNT] = {
    [PREFER_LIGHT_THEME] = {"light-theme", 0, 1},
    [PREFER_ANIMATION] = {"animation", 0, 1},
    [PREFER_DIFFICULTY] = {"difficulty", 0, DIFFICULTY_COUNT - 1},
    [PREFER_WIDTH] = {"width", 1, INT16_MAX},
    [PREFER_HEIGHT] = {"height", 1, INT16_MAX},
    [PREFER_STONES_SIDE] = {"stones-side", 2, STANDARD_SIDE},
    [PREFER_STONES_OPPONENT] = {"stones-opponent", 0, OPPONENT_COUNT - 1},
    [PREFER_STONES_SECOND] = {"stones-second", 0, 1},
};

void profile_free(Profile *profile)
{
    for (size_t i = 0; i < profile->count; i++) {
        free(profile->records[i].key);
        free(profile->records[i].text);
    }
    free(profile->records);
    *profile = (Profile){0};
}

/* Where the key is, or else where it belongs. */
static size_t place_of(const Profile *profile, const char *key)
{
    size_t low = 0;
    for (size_t high = profile->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (strcmp(profile->records[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Record *profile_find(const Profile *profile, const char *key)
{
    const size_t place = place_of(profile, key);
    const bool is_there = place < profile->count && strcmp(profile->records[place].key, key) == 0;
    return is_there ? &profile->records[place] : NULL;
}

void profile_offer(Profile *profile, const char *key, int64_t rank, const char *text)
{
    const size_t place = place_of(profile, key);
    if (!profile_find(profile, key)) {
        profile->records =
            reserve(profile->records, &profile->capacity, profile->count + 1, sizeof(Record));
        memmove(&profile->records[place + 1], &profile->records[place],
                (profile->count - place) * sizeof(Record));
        profile->count++;
        profile->records[place] = (Record){copy_string(key), .rank = -1};
    }
    Record *record = &profile->records[place];
    if (rank <= record->rank)
        return;
    free(record->text);
    *record = (Record){record->key, copy_string(text), rank};
}

static const char *text_of(const Profile *profile, const char *key)
{
    const Record *record = profile_find(profile, key);
    return record ? record->text : "";
}

static void replace(Profile *profile, const char *key, const char *text)
{
    const Record *record = profile_find(profile, key);
    profile_offer(profile, key, stamp_after(record ? record->rank : 0), text);
}

const char *preference_key(Preference preference)
{
    return preferences[preference].key;
}

int profile_preference(const Profile *profile, Preference preference, int usual)
{
    const char *text = text_of(profile, preferences[preference].key);
    uint64_t value = 0;
    if (!parse_number(text, (uint64_t)preferences[preference].most, &value))
        return usual;
    return (int)value >= preferences[preference].least ? (int)value : usual;
}

void profile_choose(Profile *profile, Preference preference, int value)
{
    char text[16];
    put_text(text, sizeof text, "%d", value);
    replace(profile, preferences[preference].key, text);
}

const char *profile_solver(const Profile *profile)
{
    return text_of(profile, SOLVER_KEY);
}

void profile_choose_solver(Profile *profile, const char *name)
{
    replace(profile, SOLVER_KEY, name);
}

static const char *key_for(const char *subject, Origin origin, char key[KEY_SIZE])
{
    char name[ORIGIN_TEXT_SIZE];
    origin_name(origin, name);
    put_text(key, KEY_SIZE, "%s.%s", subject, name);
    return key;
}

Result profile_result(const Profile *profile, Origin origin)
{
    char key[KEY_SIZE];
    const Record *record = profile_find(profile, key_for("best", origin, key));
    if (!record)
        return (Result){MERIT_OPEN, 0};
    return (Result){(Merit)MIN(record->rank / (MAX_COUNTED_MOVES + 1), MERIT_AT_PAR),
                    MAX_COUNTED_MOVES - (int)(record->rank % (MAX_COUNTED_MOVES + 1))};
}

void profile_add_result(Profile *profile, Origin origin, Result result)
{
    char key[KEY_SIZE];
    const int saving = MAX_COUNTED_MOVES - MIN(result.moves, MAX_COUNTED_MOVES);
    profile_offer(profile, key_for("best", origin, key),
                  (int64_t)result.merit * (MAX_COUNTED_MOVES + 1) + saving, "");
}

bool profile_had_help(const Profile *profile, Origin origin)
{
    char key[KEY_SIZE];
    return strcmp(text_of(profile, key_for("help", origin, key)), "1") == 0;
}

void profile_set_help(Profile *profile, Origin origin, bool helped)
{
    char key[KEY_SIZE];
    if (origin.kind != ORIGIN_NONE && profile_had_help(profile, origin) != helped)
        replace(profile, key_for("help", origin, key), helped ? "1" : "0");
}

/* Of something that happens once, when its round began, or -1. */
static Stamp round_of(const Profile *profile, const char *key)
{
    const Record *record = profile_find(profile, key);
    return record ? record->rank : -1;
}

Stamp profile_suggestion(const Profile *profile)
{
    return round_of(profile, SUGGESTION_KEY);
}

void profile_note_suggestion(Profile *profile, Stamp began)
{
    if (profile_suggestion(profile) < 0)
        profile_offer(profile, SUGGESTION_KEY, began, "");
}

Stamp profile_first_win(const Profile *profile)
{
    return round_of(profile, FIRST_WIN_KEY);
}

void profile_note_win(Profile *profile, Stamp began)
{
    if (profile_first_win(profile) < 0)
        profile_offer(profile, FIRST_WIN_KEY, began, "");
}

const char *profile_drawing(const Profile *profile)
{
    return text_of(profile, DRAWING_KEY);
}

void profile_keep_drawing(Profile *profile, const char *text)
{
    replace(profile, DRAWING_KEY, text);
}
