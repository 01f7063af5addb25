/* Reads the window's pixels as a player would: its words, its lamps and their marks. */
#ifndef TESTS_SUPPORT_SCREEN_H
#define TESTS_SUPPORT_SCREEN_H

#include "support/driver.h"
#include "ui/paint/canvas.h"
#include "ui/paint/theme.h"

enum { MAX_SEEN = 128 };

/* The lamps or the stones on the screen, in reading order. */
typedef struct {
    int count, size;
    Spot centres[MAX_SEEN];
} Lamps;

/* The caller frees it. It is empty if the window cannot be read. */
Canvas screen_capture(Driver *driver);

bool screen_has_picture(Driver *driver);
Colour screen_background(Driver *driver);

/* Looks for the text as our font would draw it, at any size and in any colour. Finds the lowest. */
bool screen_find_text(Driver *driver, const char *text, Spot *centre);
Spot screen_await_text(Driver *driver, const char *text);
void screen_click_text(Driver *driver, const char *text);

/* Waits until there are just so many. */
Lamps screen_await_lamps(Driver *driver, int count);

/* A character for each lamp: x if it is bright and . if not; or for its mark, o for a ring, d for
 * a diamond, b for both, . for none; or x if it has the frame that hovering gives; or for the
 * pencil, p for a dashed ring, s for a small square, b for both. */
typedef enum { SEE_LIGHTS, SEE_MARKS, SEE_FRAMES, SEE_PENCIL } Aspect;
const char *screen_read(Driver *driver, const Lamps *lamps, Aspect aspect, char seen[MAX_SEEN + 1]);
void screen_await(Driver *driver, const Lamps *lamps, Aspect aspect, const char *expected);

/* By its name, on a whole rectangle of lamps so wide. */
Spot lamp_named(const Lamps *lamps, int width, const char *name);
void screen_click_lamps(Driver *driver, const Lamps *lamps, int width, const char *names);

/* Waits until just so many lamps have a ring, and fills in `seen`. */
void screen_await_rings(Driver *driver, const Lamps *lamps, int count, char seen[MAX_SEEN + 1]);

/* Waits for so many rings, and clicks each of them. */
void screen_click_rings(Driver *driver, const Lamps *lamps, int count);

#endif
