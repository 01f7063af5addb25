#include "play/daily.h"

/* How many of the years from 1 up to this one are leap years. */
static int leap_years(int year)
{
    return year / 4 - year / 100 + year / 400;
}

int day_at(time_t moment)
{
    struct tm date;
    tzset(); /* localtime_r need not notice a new zone */
    if (!localtime_r(&moment, &date) || date.tm_year < 70)
        return 0;
    return (date.tm_year - 70) * 365 + leap_years(date.tm_year + 1899) - leap_years(1969) +
           date.tm_yday;
}

int day_of_week(int day)
{
    return (day + 3) % 7; /* the first was a Thursday */
}

static bool was_won(const Profile *profile, int day)
{
    return profile_result(profile, daily_origin(day)).merit != MERIT_OPEN;
}

int daily_streak(const Profile *profile, int today)
{
    int first = today, end = today;
    while (was_won(profile, first - 1))
        first--;
    while (was_won(profile, end)) /* after a journey west, tomorrow's may be won already */
        end++;
    return end - first;
}
