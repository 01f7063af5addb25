#include "base/slice.h"

#include "base/string.h"

#include <string.h>
#include <strings.h>

Slice slice_of(const char *text)
{
    return (Slice){text, text + strlen(text)};
}

/* The first character that is among these, or that is not. Most searches end at once. Others may
 * go through a long row, and so use a table. */
INLINED const char *find(Slice slice, const char *characters, bool among)
{
    if (slice.from == slice.to || is_among(*slice.from, characters) == among)
        return slice.from;
    uint64_t set[4] = {0};
    for (const unsigned char *c = (const unsigned char *)characters; *c; c++)
        set[*c / 64] |= (uint64_t)1 << *c % 64;
    for (; slice.from < slice.to; slice.from++) {
        const unsigned char c = (unsigned char)*slice.from;
        if ((set[c / 64] >> c % 64 & 1) == among)
            break;
    }
    return slice.from;
}

const char *slice_seek(Slice slice, const char *characters)
{
    return find(slice, characters, true);
}

const char *slice_skip(Slice slice, const char *characters)
{
    return find(slice, characters, false);
}

bool slice_has(Slice slice, const char *characters)
{
    return slice_seek(slice, characters) < slice.to;
}

bool slice_has_only(Slice slice, const char *characters)
{
    return slice_skip(slice, characters) == slice.to;
}

size_t slice_count(Slice slice, char character)
{
    size_t count = 0;
    for (const char *c = slice.from; c < slice.to; c++)
        count += *c == character;
    return count;
}

Slice slice_trim(Slice slice, const char *characters)
{
    slice.from = slice_skip(slice, characters);
    while (slice.to > slice.from && is_among(slice.to[-1], characters))
        slice.to--;
    return slice;
}

/* Steps to the next of some words that are parted by spaces. */
static bool next_word(const char **words, Slice *word)
{
    word->from = *words + (**words == ' ');
    for (word->to = word->from; *word->to && *word->to != ' ';)
        word->to++;
    *words = word->to;
    return word->to > word->from;
}

static bool stands_at(const char *place, Slice word)
{
    return to_lower(*place) == to_lower(*word.from) &&
           strncasecmp(place, word.from, slice_length(word)) == 0;
}

bool slice_is(Slice slice, const char *words)
{
    for (Slice word; next_word(&words, &word);)
        if (slice_length(word) == slice_length(slice) && stands_at(slice.from, word))
            return true;
    return false;
}

bool slice_starts(Slice slice, const char *words)
{
    for (Slice word; next_word(&words, &word);)
        if (slice_length(word) <= slice_length(slice) && stands_at(slice.from, word))
            return true;
    return false;
}

bool slice_ends(Slice slice, const char *words)
{
    for (Slice word; next_word(&words, &word);)
        if (slice_length(word) <= slice_length(slice) &&
            stands_at(slice.to - slice_length(word), word))
            return true;
    return false;
}

bool slice_contains(Slice slice, const char *words)
{
    for (; slice.from < slice.to; slice.from++)
        if (slice_starts(slice, words))
            return true;
    return false;
}

int slice_number(Slice slice)
{
    int number = 0;
    for (const char *c = slice.from; c < slice.to && is_digit(*c); c++)
        number = MIN(number * 10 + *c - '0', 100000000);
    return number;
}
