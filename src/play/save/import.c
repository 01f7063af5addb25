/* The file is never changed, so the profile remembers what has come from it: a record for each
 * round, keyed by a hash of its steps. That outlasts the round, which the history drops in time. */
#include "play/save/import.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/string.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { KEY_SIZE = 32 };

static const char ANY_FILE_KEY[] = "imported";
static const char ROUND_PREFIX[] = "imported"; /* the rank is when the round began */
static const char FILE_PREFIX[] = "migrated";  /* all that version 2.0 writes, or looks for */

struct ImportedRound {
    uint64_t hash;     /* of its steps so far */
    bool was_imported; /* with just these steps */
    Stamp began;       /* if it was imported with these steps or fewer; otherwise -1 */
};

static uint64_t hash_text(uint64_t hash, const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = scramble(hash + (unsigned char)text[i] + 1);
    return hash;
}

static const char *key_of(const char *prefix, uint64_t hash, char key[KEY_SIZE])
{
    put_text(key, KEY_SIZE, "%s.%016" PRIx64, prefix, hash);
    return key;
}

/* Seconds in place of microseconds: before all that a journal has, yet in the order of files. */
static Stamp long_ago(Stamp written)
{
    return written / 1000000;
}

Import import_begin(Profile *profile, Stamp written, const char *text, size_t size)
{
    return (Import){profile, written, hash_text(0, text, size)};
}

void import_free(Import *import)
{
    free(import->rounds);
}

void import_setting(const Import *import, const char *key, const char *text)
{
    profile_offer(import->profile, key, long_ago(import->written), text);
}

void import_note_step(Import *import, size_t round, const char *text)
{
    if (round == import->count) {
        import->rounds =
            reserve(import->rounds, &import->capacity, round + 1, sizeof *import->rounds);
        import->rounds[import->count++] = (ImportedRound){.began = -1};
    }
    char key[KEY_SIZE];
    ImportedRound *imported = &import->rounds[round];
    imported->hash = hash_text(imported->hash, text, strlen(text) + 1);
    const Record *record = profile_find(import->profile, key_of(ROUND_PREFIX, imported->hash, key));
    imported->was_imported = record != NULL;
    if (record)
        imported->began = record->rank;
}

/* The file's time is that of the round on show. An earlier round is taken to be as recent only if
 * `are_recent`: it could be years old, and must not push later work out of the history. */
static void date_rounds(const Import *import, History *found, size_t on_show, bool are_recent)
{
    for (size_t i = 0; i < found->count; i++) {
        const bool is_recent = are_recent || i >= on_show;
        const Stamp end = is_recent ? import->written : long_ago(import->written);
        const Stamp played = MAX(end - (Stamp)found->count, 0) + (Stamp)i;
        const Stamp began_before = import->rounds[i].began;
        Round *round = &found->rounds[i];
        round->began = began_before >= 0 ? began_before : played; /* so that it replaces its copy */
        round->played = played;
        round->seen = i == on_show ? MAX(end, (Stamp)found->count) : played;
    }
}

/* Version 2.0 kept no record of a round, so its imports are known only by their steps. */
static bool has_steps_of(const History *history, Round round)
{
    for (size_t i = 0; i < history->count; i++) {
        round.began = history->rounds[i].began;
        if (round_extends(&history->rounds[i], &round))
            return true;
    }
    return false;
}

void import_rounds(const Import *import, History *found, size_t on_show, const History *history)
{
    Profile *profile = import->profile;
    char key[KEY_SIZE];
    const bool same_file = profile_find(profile, key_of(FILE_PREFIX, import->file_hash, key));
    const bool has_round_records = profile_find(profile, ANY_FILE_KEY);
    profile_offer(profile, key, 0, "");
    profile_offer(profile, ANY_FILE_KEY, 0, "");

    /* A round without a record has been played since the records were made. Where 2.0 took in the
     * same file, this also gives the times that it gave. */
    date_rounds(import, found, on_show, has_round_records || same_file);

    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        const ImportedRound *imported = &import->rounds[i];
        Round *round = &found->rounds[i];
        profile_offer(profile, key_of(ROUND_PREFIX, imported->hash, key), round->began, "");
        if (same_file || imported->was_imported || has_steps_of(history, *round))
            round_free(round);
        else
            found->rounds[kept++] = *round;
    }
    found->count = kept;
}
