/* Saved format 1, which is only read. The man page describes it. */
#ifndef PLAY_SAVE_FORMAT1_H
#define PLAY_SAVE_FORMAT1_H

#include "play/save/import.h"

/* Starts out zeroed, but for the import, which has the profile. */
typedef struct {
    Import import;
    size_t here_round, here_done; /* counted from 1; 0 if the file has not said */
    bool ended;
} Format1;

/* Takes in one line, unless it is malformed. The history is the file's own. */
bool format1_read_line(Format1 *reader, char *line, History *history);

/* After the last line: undoes what was undone, and leaves in `found`, the file's own history, the
 * rounds that `history` still needs. */
void format1_finish(const Format1 *reader, History *found, const History *history);

#endif
