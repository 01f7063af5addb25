#include "play/daily.h"

#include "base/string.h"

enum { HOUR = 3600, DAY = 24 * HOUR }; /* seconds */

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

size_t daily_par(int day)
{
    static const size_t from_monday[] = {5, 6, 7, 9, 10, 12, 14};
    return from_monday[day_of_week(day)];
}

const char *weekday_name(int day)
{
    static const char *const names[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                        "Friday", "Saturday", "Sunday"};
    return names[day_of_week(day)];
}

static struct tm date_of(int day)
{
    const time_t midnight = (time_t)((int64_t)day * DAY);
    struct tm date = {0};
    gmtime_r(&midnight, &date);
    return date;
}

void date_in_words(int day, char text[DATE_TEXT_SIZE])
{
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    const struct tm date = date_of(day);
    put_text(text, DATE_TEXT_SIZE, "%d %s %d", date.tm_mday, months[date.tm_mon],
             date.tm_year + 1900);
}

void date_in_digits(int day, char text[DATE_TEXT_SIZE])
{
    const struct tm date = date_of(day);
    put_text(text, DATE_TEXT_SIZE, "%d-%02d-%02d", date.tm_year + 1900, date.tm_mon + 1,
             date.tm_mday);
}

bool daily_is_in_time(int day, time_t moment)
{
    return day_at(moment - HOUR) <= day;
}

/* Late results are kept apart, where the streak does not see them. No round has this origin. */
static Origin late_origin(int day)
{
    return (Origin){ORIGIN_DAILY, 1, day};
}

void daily_add_result(Profile *profile, int day, Result result, time_t moment)
{
    profile_add_result(
        profile, daily_is_in_time(day, moment) ? daily_origin(day) : late_origin(day), result);
}

Result daily_result(const Profile *profile, int day)
{
    const Result in_time = profile_result(profile, daily_origin(day)),
                 late = profile_result(profile, late_origin(day));
    if (late.merit != in_time.merit)
        return late.merit > in_time.merit ? late : in_time;
    return late.moves < in_time.moves ? late : in_time;
}

bool daily_was_won_in_time(const Profile *profile, int day)
{
    return profile_result(profile, daily_origin(day)).merit != MERIT_OPEN;
}

int daily_streak(const Profile *profile, int today)
{
    int first = today, end = today;
    while (daily_was_won_in_time(profile, first - 1))
        first--;
    /* After a journey west, tomorrow's may be won already. */
    while (daily_was_won_in_time(profile, end))
        end++;
    return end - first;
}
