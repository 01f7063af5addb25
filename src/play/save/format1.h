/* Saved format 1, which is only read. The man page describes it. */
#ifndef PLAY_SAVE_FORMAT1_H
#define PLAY_SAVE_FORMAT1_H

#include "play/history.h"
#include "play/save/profile.h"

/* Starts out zeroed, but for the time. */
typedef struct {
    Stamp written; /* the file's time, which dates all that is in it */
    size_t here_round, here_done;
    bool ended;
} Format1;

/* Takes in one line, unless it is malformed. The history is the file's own. */
bool format1_read_line(Format1 *reader, char *line, Profile *profile, History *history);

/* Dates the rounds and undoes what was undone. Returns false if the file has ended too soon. */
bool format1_finish(const Format1 *reader, History *history);

#endif
