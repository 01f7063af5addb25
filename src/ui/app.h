/* The whole window, short of X: events in, a scene out. */
#ifndef UI_APP_H
#define UI_APP_H

#include "play/session.h"
#include "ui/animation.h"
#include "ui/scene.h"

/* The design, in units that are pixels at 96 dpi. A page can shrink to four fifths of it. */
enum { DESIGN_WIDTH = 480, DESIGN_HEIGHT = 640, MIN_WIDTH = 384, MIN_HEIGHT = 512 };

typedef enum { PAGE_GAME, PAGE_CHOOSER, PAGE_LEVELS, PAGE_MENU, PAGE_SOLVERS, PAGE_HELP } Page;

typedef enum { START_RANDOM, START_ALL_ON, START_QUINTO } Start;

/* What X resources say. The player's own choices override the last two. */
typedef struct {
    double scale;
    Theme themes[2]; /* dark, light */
    bool light, animated;
} Defaults;

#define USUAL_DEFAULTS ((Defaults){1, {dark_theme, light_theme}, false, true})

/* What only the window system can do. It clears the wish when it has. */
typedef enum { WISH_NONE, WISH_COPY, WISH_PASTE, WISH_QUIT } Wish;

/* Must not be moved. */
struct App {
    Session session;
    Defaults defaults;
    int width, height;
    Wish wish;

    Page page;
    int tab; /* of the page: the game, the piece, or the part of a long list */

    Stones selection, selected_in; /* the stones chosen, and the position that they belong to */

    /* What the chooser shows, until Play. */
    Rules rules;
    Start start;
    StonesSetup stones;

    int pointer_x, pointer_y; /* negative when the pointer is elsewhere */
    Command hovered, pressed, focused;
    Command focused_in_game; /* kept while another page is open */
    double page_turned_at;   /* by a click, until the pointer moves away */
    Animation animation;
    Scene scene;
};

/* The session is opened, and given its first position, by the caller. */
void app_start(App *app, const Defaults *defaults, int width, int height);
void app_free(App *app);

static inline const Position *app_position(const App *app)
{
    return session_position(&app->session);
}

bool app_is_light(const App *app);
bool app_is_animated(const App *app);

void app_resize(App *app, int width, int height);
void app_move_pointer(App *app, int x, int y);

/* The left button. A click is a press and a release on the same thing. */
void app_press(App *app);
void app_release(App *app);

void app_key(App *app, unsigned key);

/* Takes in finished work, and brings the scene up to date. */
void app_update(App *app);

/* When app_update is next due, unless an event comes or a session's descriptor is readable. */
double app_wake_time(const App *app);

/* Whether to wait a moment before showing the scene, for an answer that may be about to come. */
bool app_is_settling(const App *app);

void app_title(const App *app, char *text, size_t size);

#endif
