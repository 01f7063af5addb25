/* Something that a player can do. One descriptor gives it a label, keys and an effect, so the mouse
 * and the keyboard cannot drift apart. It is defined beside the control that offers it. */
#ifndef UI_ACTION_H
#define UI_ACTION_H

#include "play/game.h"

typedef struct App App;
typedef struct Page Page;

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
    KEY_RIGHT_BUTTON,
    KEY_PAGE_UP, /* or the wheel */
    KEY_PAGE_DOWN,
    KEY_CONTROL = 256,
    KEY_SHIFT = 512,
} Key;

enum { KEYS_FOR_AN_ACTION = 3 };

/* Any member may be left out. */
typedef struct {
    const char *label; /* for a button that is given none */
    void (*run)(App *app, int value);
    bool (*is_enabled)(const App *app);
    const Page *opens; /* before `run` is called */

    /* The keys work wherever a control for it is on show, and see Page for shortcuts. */
    unsigned keys[KEYS_FOR_AN_ACTION];
    const char *help; /* what Help says of them */
    bool on_any_page; /* as a shortcut, it works away from the game too */
    bool keeps_place; /* whatever it brings under the pointer takes no click, however late */
    bool repeats;     /* while its key is held */

    /* Its controls are the cells of a grid, and together are one stop for Tab. See
     * grid_command. */
    bool is_grid;
    bool (*can_drag)(const App *app);
    void (*drag)(App *app, Cell cell, bool continued);
} Action;

/* What a control does: an action, and which cell, piece or step it is about. */
typedef struct {
    const Action *action;
    int value;
} Command;

#define NO_COMMAND ((Command){NULL, 0})

static inline bool command_equal(Command a, Command b)
{
    return a.action == b.action && a.value == b.value;
}

#define NO_CELL ((Cell){-1, -1})

static inline bool is_cell(Cell cell)
{
    return cell.x >= 0;
}

/* For an action whose controls are the cells of a grid. */
static inline Command grid_command(const Action *action, Cell cell)
{
    return (Command){action, (int)cell_move(cell)};
}

static inline Cell cell_of_value(int value)
{
    return move_cell((Move)value);
}

/* False for NULL. */
static inline bool action_is_enabled(const App *app, const Action *action)
{
    return action && (!action->is_enabled || action->is_enabled(app));
}

bool action_has_key(const Action *action, unsigned key);

/* "U, Ctrl+Z". */
void action_describe_keys(const Action *action, char *text, size_t size);

#endif
