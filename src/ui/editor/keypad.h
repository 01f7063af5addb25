/* One click sets any of several values: under the pointer, a lamp or a wire turns into a key for
 * each. Where there are only two, or no room for keys, a click goes on to the next value. */
#ifndef UI_EDITOR_KEYPAD_H
#define UI_EDITOR_KEYPAD_H

#include "ui/layout.h"

/* Whether the command's target, in this rectangle, now shows so many keys in place of itself. */
bool keypad_shows(const Layout *layout, Command command, Rect rect, int count);

/* Adds one of those keys. It fills in the look's size, and whether the pointer is on it. */
void keypad_add_key(Layout *layout, Rect rect, int count, int key, Look look);

/* The value that a click or a key press on such a target chooses. With Shift, it steps back. */
int keypad_choose(const App *app, int count, int current);

#endif
