/* Takes in a file that has no times of its own, however often an older version rewrites it.
 *
 * A journal needs none of this. It says when each setting was chosen and each round began, so
 * merging it again changes nothing, and a later format need only keep those times. */
#ifndef PLAY_SAVE_IMPORT_H
#define PLAY_SAVE_IMPORT_H

#include "play/history.h"
#include "play/save/profile.h"

typedef struct ImportedRound ImportedRound;

typedef struct {
    Profile *profile;
    Stamp written; /* the file's time */
    uint64_t file_hash;
    ImportedRound *rounds; /* one for each round of the file */
    size_t count, capacity;
} Import;

Import import_begin(Profile *profile, Stamp written, const char *text, size_t size);
void import_free(Import *import);

/* It yields to any choice that a journal has, since nothing says when it was made. */
void import_setting(const Import *import, const char *key, const char *text);

/* Call it with the text of each step, in order. Rounds count from 0. */
void import_note_step(Import *import, size_t round, const char *text);

/* Dates the file's rounds in `found`, and leaves there only those that the history still needs.
 * `on_show` is the index of the round that the older version would resume. */
void import_rounds(const Import *import, History *found, size_t on_show, const History *history);

#endif
