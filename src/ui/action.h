/* Everything that a player can do. One table gives each action its button label, its keys, its
 * line on the help page and its effect, so the mouse and the keyboard cannot drift apart. */
#ifndef UI_ACTION_H
#define UI_ACTION_H

#include "ui/state.h"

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
