/* A part of some text, which stays where it is. */
#ifndef BASE_SLICE_H
#define BASE_SLICE_H

#include "base/basics.h"

typedef struct {
    const char *from, *to;
} Slice;

static inline size_t slice_length(Slice slice)
{
    return (size_t)(slice.to - slice.from);
}

/* Unlike strchr, false for a zero. */
static inline bool is_among(char c, const char *set)
{
    for (; *set; set++)
        if (*set == c)
            return true;
    return false;
}

Slice slice_of(const char *text);

/* The first character that is among these, or is not; the end if there is none. */
const char *slice_seek(Slice slice, const char *characters);
const char *slice_skip(Slice slice, const char *characters);

bool slice_has(Slice slice, const char *characters);
bool slice_has_only(Slice slice, const char *characters);
size_t slice_count(Slice slice, char character);

/* Without these characters at either end. */
Slice slice_trim(Slice slice, const char *characters);

/* The rest ignore case, and take several words, parted by spaces, of which any one will do. */
bool slice_is(Slice slice, const char *words);
bool slice_starts(Slice slice, const char *words);
bool slice_ends(Slice slice, const char *words);
bool slice_contains(Slice slice, const char *words);

/* Its leading digits as a number, which stops growing at a hundred million. */
int slice_number(Slice slice);

#endif
