/* Everything that a player can do. One table gives each action its button label, its keys, its
 * line on the help page and its effect, so the mouse and the keyboard cannot drift apart. */
#ifndef UI_ACTION_H
#define UI_ACTION_H

#include "base/basics.h"

typedef struct App App;

typedef enum {
    ACTION_NONE,
    ACTION_CELL,
    ACTION_SOLVE,
    ACTION_HINT,
    ACTION_TAKE,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_NEW,
    ACTION_RESTART,
    ACTION_EDIT,
    ACTION_CLEAR,
    ACTION_FILL,
    ACTION_COPY,
    ACTION_PASTE,
    ACTION_CHOOSER,
    ACTION_LEVELS,
    ACTION_MENU,
    ACTION_HELP,
    ACTION_BACK,
    ACTION_QUIT,
    ACTION_SOLVERS,
    ACTION_THEME,
    ACTION_ANIMATION,
    ACTION_SOLVER,
    ACTION_LEVEL,
    ACTION_TAB,
    ACTION_TURN_PAGE,
    ACTION_PIECE,
    ACTION_WIDTH,
    ACTION_HEIGHT,
    ACTION_TORUS,
    ACTION_START,
    ACTION_SIDE,
    ACTION_OPPONENT,
    ACTION_TURN,
    ACTION_PLAY,
    ACTION_COUNT
} Action;

/* An action, and which cell, piece or step it is about. */
typedef struct {
    Action action;
    int value;
} Command;

#define NO_COMMAND ((Command){ACTION_NONE, 0})

static inline bool command_equal(Command a, Command b)
{
    return a.action == b.action && a.value == b.value;
}

/* A lower-case character or one of these, perhaps with the modifiers added. */
typedef enum {
    KEY_NONE = 0,
    KEY_TAB = '\t',
    KEY_ENTER = '\n',
    KEY_ESCAPE = 27,
    KEY_LEFT = 128,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_F1,
    KEY_CONTROL = 256,
    KEY_SHIFT = 512,
} Key;

enum { KEYS_FOR_AN_ACTION = 3 };

typedef struct {
    const char *label;
    void (*perform)(App *app, int value);
    bool (*is_available)(const App *app); /* NULL if it always is */
    const char *help;                     /* NULL if it has no key */
    unsigned keys[KEYS_FOR_AN_ACTION];
    bool on_any_page; /* its keys work away from the game too */
} ActionInfo;

extern const ActionInfo actions[ACTION_COUNT];

bool action_is_available(const App *app, Action action);
Action action_for_key(unsigned key);

/* "U, Ctrl+Z". */
void action_describe_keys(Action action, char *text, size_t size);

#endif
