/* The calendar of the daily boards, and the streak. A day is a date on the player's own calendar,
 * counted from the first of January 1970. */
#ifndef PLAY_DAILY_H
#define PLAY_DAILY_H

#include "play/save/profile.h"

int day_at(time_t moment);

/* From 0 for Monday. */
int day_of_week(int day);

size_t daily_par(int day);

enum { DATE_TEXT_SIZE = 40 };

/* "Friday", "25 December 2026" and "2026-12-25". */
const char *weekday_name(int day);
void date_in_words(int day, char text[DATE_TEXT_SIZE]);
void date_in_digits(int day, char text[DATE_TEXT_SIZE]);

static inline Origin daily_origin(int day)
{
    return (Origin){ORIGIN_DAILY, 0, day};
}

/* Whether a win at that moment counts for the streak. An hour's grace saves a game that runs over
 * midnight. */
bool daily_is_in_time(int day, time_t moment);

/* Keeps the result of a win at that moment. */
void daily_add_result(Profile *profile, int day, Result result, time_t moment);

/* The best, whether it was in time or not. */
Result daily_result(const Profile *profile, int day);

bool daily_was_won_in_time(const Profile *profile, int day);

/* How many days in a row have had their board won in time, up to today or at least yesterday. */
int daily_streak(const Profile *profile, int today);

#endif
