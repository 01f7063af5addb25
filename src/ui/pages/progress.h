/* How far the player has come, as the pages show it. */
#ifndef UI_PAGES_PROGRESS_H
#define UI_PAGES_PROGRESS_H

#include "play/save/profile.h"

typedef struct {
    int done, at_par, count;
    int first_open; /* counted from 0, or -1 if all are done */
} Tally;

Tally tally_lessons(const Profile *profile);
Tally tally_levels(const Profile *profile, int pack);
Tally tally_challenge(const Profile *profile);

bool lesson_is_done(const Profile *profile, int lesson);

/* "", or a space and a sign. */
const char *merit_badge(Merit merit);

/* "12 moves, with help", or "" if it is open. */
void describe_result(Result result, char *text, size_t size);

extern const char MERIT_LEGEND[];

#endif
