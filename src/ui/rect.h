/* A rectangle of whole pixels. */
#ifndef UI_RECT_H
#define UI_RECT_H

#include "base/basics.h"

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool rect_contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline Rect rect_inset(Rect rect, int by)
{
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

/* One of that size, in the middle of the area. */
static inline Rect rect_centred(Rect area, int width, int height)
{
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

#endif
