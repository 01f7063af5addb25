/* All that the window knows: what pages read, and actions change. */
#ifndef UI_STATE_H
#define UI_STATE_H

#include "play/session.h"
#include "ui/animation.h"
#include "ui/scene.h"

/* The design, in units that are pixels at 96 dpi, and the least width and height of the window. */
enum { DESIGN_WIDTH = 480, DESIGN_HEIGHT = 640, MIN_SIDE = 240 };

/* A page that is open, on show or under another. */
typedef struct {
    const Page *page;
    int tab;         /* the piece, the topic, or the editor's tool */
    int screen;      /* of a page that is too long for the window */
    Command focused; /* where it was when another page opened */
} OpenPage;

typedef struct {
    const Page *page;
    void *memory;
} PageState;

/* A click or a drag that draws. */
typedef struct {
    int ink; /* what it leaves in each cell */
    bool has_changed;
} Stroke;

/* What X resources say. The player's own choices override `light` and `animated`. */
typedef struct {
    double scale;
    Theme themes[2]; /* dark, light */
    bool light, animated;
} Defaults;

#define USUAL_DEFAULTS \
    ((Defaults){.scale = 1, .themes = {dark_theme, light_theme}, .animated = true})

/* What only the window system can do. It clears the wish when it has. */
typedef enum { WISH_NONE, WISH_COPY, WISH_PASTE, WISH_QUIT } Wish;

struct App {
    Session *session;
    const SessionView *view;
    Defaults defaults;
    int width, height;
    Wish wish;

    OpenPage *pages; /* the game is the first, and none is there twice */
    size_t page_count, page_capacity;
    PageState *page_states;
    size_t page_state_count, page_state_capacity;

    const Game *game;   /* as at the last layout */
    Move selection;     /* a move that is being put together from several clicks, or 0 */
    Stones selected_in; /* the position that it belongs to */

    int pointer_x, pointer_y; /* negative when the pointer is elsewhere */
    int press_x, press_y;     /* where its button last went down */
    bool shift_held;          /* at the last click or key */
    Command hovered, pressed, focused;
    Command covered; /* see app_cover_pointer */
    bool dragging;   /* from cell to cell, with `pressed` the last one passed */
    Stroke stroke;
    double target_left_at; /* when a click put something else under the pointer */
    Animation animation;
    Scene scene;
};

static inline OpenPage *app_top(const App *app)
{
    return &app->pages[app->page_count - 1];
}

static inline const Page *app_page(const App *app)
{
    return app_top(app)->page;
}

static inline int app_tab(const App *app)
{
    return app_top(app)->tab;
}

static inline bool app_shows_game(const App *app)
{
    return app->page_count == 1;
}

static inline const Puzzle *app_puzzle(const App *app)
{
    return &app->view->position->lights.puzzle;
}

static inline bool app_is_light(const App *app)
{
    return profile_preference(app->view->profile, PREFER_LIGHT_THEME, app->defaults.light);
}

static inline bool app_is_animated(const App *app)
{
    return profile_preference(app->view->profile, PREFER_ANIMATION, app->defaults.animated);
}

/* The action's control that is under the pointer, or else under the cursor, or NO_COMMAND. */
static inline Command app_pointed(const App *app, const Action *action)
{
    if (app->hovered.action == action)
        return app->hovered;
    return app->focused.action == action ? app->focused : NO_COMMAND;
}

/* The same for a grid, or NO_CELL. Just after the board has changed, it may be a cell of the old
 * one. */
static inline Cell app_pointed_cell(const App *app, const Action *grid)
{
    const Command pointed = app_pointed(app, grid);
    return pointed.action ? cell_of_value(pointed.value) : NO_CELL;
}

#endif
