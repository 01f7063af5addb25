#include "play/origin.h"

#include "base/string.h"
#include "deal/levels.h"
#include "play/teach/lessons.h"

static const char *const kinds[ORIGIN_KINDS] = {"none", "level", "daily", "challenge", "lesson"};

static bool origin_exists(Origin origin)
{
    switch (origin.kind) {
    case ORIGIN_LEVEL:
        return origin.series < PACK_COUNT && origin.number >= 1 && origin.number <= LEVEL_COUNT;
    case ORIGIN_DAILY:
        return origin.series == 0;
    case ORIGIN_CHALLENGE:
        return origin.series < NAMED_PIECES && origin.number == 0;
    case ORIGIN_LESSON:
        return origin.series < LESSON_COUNT && origin.number < lesson_length(origin.series);
    default:
        return origin_equal(origin, NO_ORIGIN);
    }
}

Origin origin_next(Origin origin)
{
    const Origin in_series = {origin.kind, origin.series, origin.number + 1},
                 next_series = {origin.kind, origin.series + 1, 0};
    if (origin.kind != ORIGIN_DAILY && origin_exists(in_series))
        return in_series;
    return origin_exists(next_series) ? next_series : NO_ORIGIN;
}

void origin_name(Origin origin, char text[ORIGIN_TEXT_SIZE])
{
    put_text(text, ORIGIN_TEXT_SIZE, "%s.%d.%d", kinds[origin.kind], origin.series, origin.number);
}

bool origin_parse(const char *text, Origin *origin)
{
    char copy[ORIGIN_TEXT_SIZE], *rest = copy;
    uint64_t series = 0, number = 0;
    put_text(copy, sizeof copy, "%s", text);
    replace_each(copy, ".", ' ');

    const int kind = find_word(cut_word(&rest), kinds, ORIGIN_KINDS);
    if (kind < 0 || !parse_number(cut_word(&rest), INT16_MAX, &series) ||
        !parse_number(rest, INT32_MAX / 2, &number))
        return false;
    *origin = (Origin){(OriginKind)kind, (int)series, (int)number};
    return origin_exists(*origin);
}
