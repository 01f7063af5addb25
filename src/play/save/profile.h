/* The player's settings and results, as records. Of two records with one key the higher rank
 * stands, so the profiles of any windows merge, in any order, with nothing lost. A setting's rank
 * is when it was chosen, and a result's is how good it is. */
#ifndef PLAY_SAVE_PROFILE_H
#define PLAY_SAVE_PROFILE_H

#include "play/origin.h"
#include "play/save/stamp.h"

typedef struct {
    char *key, *text;
    int64_t rank;
    bool written; /* to this window's journal */
} Record;

/* Starts out zeroed. */
typedef struct {
    Record *records; /* in order of key */
    size_t count, capacity;
} Profile;

void profile_free(Profile *profile);

/* NULL if there is none. */
const Record *profile_find(const Profile *profile, const char *key);

/* Keeps the record if it outranks the one that is there. */
void profile_offer(Profile *profile, const char *key, int64_t rank, const char *text);

/* ---- Settings ---- */

typedef enum {
    PREFER_LIGHT_THEME,
    PREFER_ANIMATION,
    PREFER_DIFFICULTY,
    PREFER_WIDTH, /* of the window, in pixels */
    PREFER_HEIGHT,
    PREFER_STONES_SIDE,
    PREFER_STONES_OPPONENT,
    PREFER_STONES_SECOND,
    PREFERENCE_COUNT
} Preference;

extern const char SOLVER_KEY[];
const char *preference_key(Preference preference);

/* `usual` until the player has chosen. */
int profile_preference(const Profile *profile, Preference preference, int usual);
void profile_choose(Profile *profile, Preference preference, int value);

/* The name, or "" until the player has chosen. */
const char *profile_solver(const Profile *profile);
void profile_choose_solver(Profile *profile, const char *name);

/* The last puzzle that the player drew, as in a round's first step, or "". */
const char *profile_drawing(const Profile *profile);
void profile_keep_drawing(Profile *profile, const char *text);

/* ---- Results ---- */

/* In rising order. */
typedef enum { MERIT_OPEN, MERIT_HELPED, MERIT_SOLVED, MERIT_AT_PAR } Merit;

typedef struct {
    Merit merit;
    int moves;
} Result;

/* The best: by merit, and then by the fewest moves. */
Result profile_result(const Profile *profile, Origin origin);
void profile_add_result(Profile *profile, Origin origin, Result result);

/* Help with a board counts against its next win, in whatever round that comes. */
bool profile_had_help(const Profile *profile, Origin origin);
void profile_set_help(Profile *profile, Origin origin, bool helped);

/* When the round of the first win began, or -1 if there has been none. */
Stamp profile_first_win(const Profile *profile);
void profile_note_win(Profile *profile, Stamp began);

/* Likewise for the one round in which Learn is suggested. */
Stamp profile_suggestion(const Profile *profile);
void profile_note_suggestion(Profile *profile, Stamp began);

#endif
