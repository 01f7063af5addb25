/* The text of a saved file, in any format. */
#ifndef PLAY_SAVE_SAVED_H
#define PLAY_SAVE_SAVED_H

#include "base/error.h"
#include "play/history.h"
#include "play/save/profile.h"

/* The first line of a file that we write. */
#define SAVED_HEADING "xlightoff state 3\n"

typedef enum {
    SAVED_UNUSABLE, /* damaged, or in a newer format */
    SAVED_OLDER,    /* in a format that we only read, and that an older version may still need */
    SAVED_CURRENT,
} SavedKind;

/* Merges a file, last written at that time, into the profile and the history, which may be NULL.
 * From a damaged file it takes the records before the damage, and no rounds. The error is words
 * that follow the file's name. The text is spoilt, and needs room for a byte after its end. */
SavedKind saved_read(char *text, size_t size, Stamp written, Profile *profile, History *history,
                     Error *error);

#endif
