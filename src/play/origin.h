/* Which of the set boards a board is, if any. Progress is kept by origin. */
#ifndef PLAY_ORIGIN_H
#define PLAY_ORIGIN_H

#include "base/basics.h"

enum { ORIGIN_TEXT_SIZE = 32 };

typedef enum {
    ORIGIN_NONE,
    ORIGIN_LEVEL,     /* a pack, and a level from 1 */
    ORIGIN_DAILY,     /* 0, and a day since 1970 */
    ORIGIN_CHALLENGE, /* a piece, and 0 */
    ORIGIN_LESSON,    /* a lesson, and one of its exercises */
    ORIGIN_KINDS
} OriginKind;

typedef struct {
    OriginKind kind;
    int series, number;
} Origin;

#define NO_ORIGIN ((Origin){ORIGIN_NONE, 0, 0})

static inline bool origin_equal(Origin a, Origin b)
{
    return a.kind == b.kind && a.series == b.series && a.number == b.number;
}

/* The board that follows it, or NO_ORIGIN. */
Origin origin_next(Origin origin);

/* "level.0.3". */
void origin_name(Origin origin, char text[ORIGIN_TEXT_SIZE]);
bool origin_parse(const char *text, Origin *origin);

#endif
