#include "ui/pages/progress.h"

#include "base/string.h"
#include "deal/levels.h"
#include "play/teach/lessons.h"
#include "ui/paint/glyphs.h"

const char MERIT_LEGEND[] = ICON_STAR " at par · " ICON_CHECK " solved · ? solved with help";

static void count(Tally *tally, Merit merit)
{
    if (merit == MERIT_OPEN && tally->first_open < 0)
        tally->first_open = tally->count;
    tally->count++;
    if (merit != MERIT_OPEN)
        tally->done++;
    if (merit == MERIT_AT_PAR)
        tally->at_par++;
}

bool lesson_is_done(const Profile *profile, int lesson)
{
    const Origin last = {ORIGIN_LESSON, lesson, lesson_last_exercise(lesson)};
    return profile_result(profile, last).merit != MERIT_OPEN;
}

Tally tally_lessons(const Profile *profile)
{
    Tally tally = {.first_open = -1};
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++)
        count(&tally, lesson_is_done(profile, lesson) ? MERIT_SOLVED : MERIT_OPEN);
    return tally;
}

Tally tally_levels(const Profile *profile, int pack)
{
    Tally tally = {.first_open = -1};
    for (int level = 1; level <= LEVEL_COUNT; level++)
        count(&tally, profile_result(profile, (Origin){ORIGIN_LEVEL, pack, level}).merit);
    return tally;
}

Tally tally_challenge(const Profile *profile)
{
    Tally tally = {.first_open = -1};
    for (int piece = 0; piece < NAMED_PIECES; piece++)
        count(&tally, profile_result(profile, (Origin){ORIGIN_CHALLENGE, piece, 0}).merit);
    return tally;
}

const char *merit_badge(Merit merit)
{
    static const char *const badges[] = {[MERIT_OPEN] = "",
                                         [MERIT_HELPED] = " ?",
                                         [MERIT_SOLVED] = " " ICON_CHECK,
                                         [MERIT_AT_PAR] = " " ICON_STAR};
    return badges[merit];
}

void describe_result(Result result, char *text, size_t size)
{
    static const char *const remarks[] = {
        [MERIT_HELPED] = ", with help", [MERIT_SOLVED] = "", [MERIT_AT_PAR] = ", at par"};
    text[0] = '\0';
    if (result.merit != MERIT_OPEN)
        put_text(text, size, "%d %s%s", result.moves, plural((size_t)result.moves, "move", "moves"),
                 remarks[result.merit]);
}
