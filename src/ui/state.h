/* All that the window knows: what pages read, and actions change. */
#ifndef UI_STATE_H
#define UI_STATE_H

#include "play/session.h"
#include "ui/animation.h"
#include "ui/scene.h"

/* The design, in units that are pixels at 96 dpi. A page can shrink to four fifths of it. */
enum { DESIGN_WIDTH = 480, DESIGN_HEIGHT = 640, MIN_WIDTH = 384, MIN_HEIGHT = 512 };

typedef enum {
    PAGE_GAME,
    PAGE_HOME,
    PAGE_LEARN,
    PAGE_LEVELS,
    PAGE_CHALLENGE,
    PAGE_MORE,
    PAGE_VARIANT,
    PAGE_PIECE,
    PAGE_SIZE,
    PAGE_STONES,
    PAGE_MENU,
    PAGE_SOLVERS,
    PAGE_RACE,
    PAGE_HELP,
    PAGE_COUNT
} Page;

/* A page that is open, on show or under another. */
typedef struct {
    Page page;
    int tab;         /* the piece, the topic, or the part of a long list */
    Command focused; /* where it was when another page opened */
} OpenPage;

typedef enum { START_RANDOM, START_ALL_ON, START_QUINTO } Start;

typedef enum { TOOL_LAMPS, TOOL_HOLES, TOOL_WIRES, TOOL_GOAL, TOOL_COUNT } Tool;

/* Starts out zeroed. */
typedef struct {
    Tool tool;
    int pen;      /* the state that it paints, less 1 */
    int ink;      /* what the stroke under way leaves in each cell */
    bool stroked; /* it has changed something already */
    bool picked;  /* a button is being wired */
    Cell button;
} Editor;

/* What X resources say. The player's own choices override the last two. */
typedef struct {
    double scale;
    Theme themes[2]; /* dark, light */
    bool light, animated;
} Defaults;

#define USUAL_DEFAULTS ((Defaults){1, {dark_theme, light_theme}, false, true})

/* What only the window system can do. It clears the wish when it has. */
typedef enum { WISH_NONE, WISH_COPY, WISH_PASTE, WISH_QUIT } Wish;

typedef struct {
    Session *session;
    const SessionView *view;
    Defaults defaults;
    int width, height;
    Wish wish;

    OpenPage pages[PAGE_COUNT]; /* the game is at the bottom, and none is there twice */
    int top;

    GameKind game;
    Editor editor;
    Puzzle uncropped;              /* as it was before the last changes of size or states */
    Stones selection, selected_in; /* the stones chosen, and the position that they belong to */

    /* What the pages for a new game show, until Play. */
    Rules variant;
    Start start;
    StonesSetup stones;

    int pointer_x, pointer_y; /* negative when the pointer is elsewhere */
    Command hovered, pressed, focused;
    bool dragging;         /* from cell to cell, with `pressed` the last one passed */
    double target_left_at; /* when a click put something else under the pointer */
    Animation animation;
    Scene scene;
} App;

static inline Page app_page(const App *app)
{
    return app->pages[app->top].page;
}

static inline int app_tab(const App *app)
{
    return app->pages[app->top].tab;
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

/* The pointer's cell, or else the cursor's, or NO_COMMAND. */
static inline Command app_pointed(const App *app, Action action)
{
    return app->hovered.action == action   ? app->hovered
           : app->focused.action == action ? app->focused
                                           : NO_COMMAND;
}

#endif
