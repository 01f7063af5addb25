/* Saved formats 2 and 3: lines that only ever add to what came before. They differ only in the
 * text of steps. The man page describes them. */
#ifndef PLAY_SAVE_JOURNAL_H
#define PLAY_SAVE_JOURNAL_H

#include "play/history.h"
#include "play/save/profile.h"

/* Writes what has changed since the last call, and notes that it has. `*rounds` counts the rounds
 * in the journal so far. */
void journal_write(FILE *out, Profile *profile, History *history, size_t *rounds);

/* Makes the next journal_write write everything, for a new journal. */
void journal_start_over(Profile *profile, History *history, size_t *rounds);

/* Takes in one line, unless it is malformed. The history is the file's own, and may be NULL to
 * read only the profile. */
bool journal_read_line(char *line, Profile *profile, History *history);

/* When the round of such a line was last played or seen. 0 for any other line. */
Stamp journal_stamp_of_line(char *line);

#endif
