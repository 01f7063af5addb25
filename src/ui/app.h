/* The whole window, short of X: events in, a scene out. */
#ifndef UI_APP_H
#define UI_APP_H

#include "ui/page.h"

/* Takes over the session, which has a position. The page stays at the bottom of all others. */
void app_start(App *app, const Page *bottom, Session *session, const Defaults *defaults, int width,
               int height);
void app_free(App *app);

void app_resize(App *app, int width, int height);
void app_move_pointer(App *app, int x, int y);

/* Another program has taken the pointer, as some window managers do for every click. If it comes
 * back over the same control, it has not moved. */
void app_cover_pointer(App *app);

/* The left button. A click is a press and a release on the same thing. */
void app_press(App *app);
void app_release(App *app);

void app_key(App *app, unsigned key);

/* The key is still held. Only those repeat that move about, or whose action asks for it. */
void app_repeat_key(App *app, unsigned key);

/* Closes the pages that cover it. */
void app_show_game(App *app);

/* Takes in finished work, and brings the scene up to date. */
void app_update(App *app);

/* When app_update is next due, unless an event comes or a session's descriptor is readable. */
double app_wake_time(const App *app);

/* Whether to wait a moment before showing the scene, for an answer that may be about to come. */
bool app_is_settling(const App *app);

void app_title(const App *app, char *text, size_t size);

#endif
