/* Reads the window's pixels as a player would: its words, its lamps and their marks. */
#ifndef TESTS_SUPPORT_SIGHT_H
#define TESTS_SUPPORT_SIGHT_H

#include "support/desk.h"
#include "ui/tile.h"

enum { MAX_SEEN = 100 };

/* The lamps or the stones on the screen, in reading order. */
typedef struct {
    int count, size;
    Spot centres[MAX_SEEN];
} Lamps;

/* The caller frees it. It is empty if the window cannot be read. */
Canvas sight_capture(Desk *desk);

bool sight_has_picture(Desk *desk);
Colour sight_background(Desk *desk);

/* Looks for the text as our font would draw it, at any size and in any colour. Finds the lowest. */
bool sight_find_text(Desk *desk, const char *text, Spot *centre);
Spot sight_await_text(Desk *desk, const char *text);
void sight_click_text(Desk *desk, const char *text);

/* Waits until there are just so many. */
Lamps sight_await_lamps(Desk *desk, int count);

/* A character for each lamp: x if it is bright and . if not; or for its mark, o for a ring, d for
 * a diamond, . for none; or x if it has the frame that hovering gives. */
typedef enum { SEE_LIGHTS, SEE_MARKS, SEE_FRAMES } Aspect;
const char *sight_read(Desk *desk, const Lamps *lamps, Aspect aspect, char seen[MAX_SEEN + 1]);
void sight_await(Desk *desk, const Lamps *lamps, Aspect aspect, const char *expected);

/* Waits until just so many lamps have a ring, and fills in `seen`. */
void sight_await_rings(Desk *desk, const Lamps *lamps, int count, char seen[MAX_SEEN + 1]);

/* Waits for so many rings, and clicks each of them. */
void sight_click_rings(Desk *desk, const Lamps *lamps, int count);

#endif
