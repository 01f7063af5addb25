/* The calendar of the daily boards, and the streak. A day is a date on the player's own calendar,
 * counted from the first of January 1970. */
#ifndef PLAY_DAILY_H
#define PLAY_DAILY_H

#include "play/save/profile.h"

int day_at(time_t moment);

/* From 0 for Monday. */
int day_of_week(int day);

static inline Origin daily_origin(int day)
{
    return (Origin){ORIGIN_DAILY, 0, day};
}

/* How many days in a row have had their board won, up to today or at least yesterday. */
int daily_streak(const Profile *profile, int today);

#endif
