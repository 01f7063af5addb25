/* The names of all that a player can do. ui/action.c says what each does. */
#ifndef UI_COMMAND_H
#define UI_COMMAND_H

#include "base/basics.h"

typedef enum {
    ACTION_NONE,
    ACTION_CELL,
    ACTION_SOLVE,
    ACTION_HINT,
    ACTION_BEST_MOVE,
    ACTION_PLAY_OUT,
    ACTION_TAKE,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_NEW,
    ACTION_NEXT,
    ACTION_SKIP,
    ACTION_RESTART,
    ACTION_RETRY,
    ACTION_EDIT,
    ACTION_COPY,
    ACTION_PASTE,
    ACTION_HOME,
    ACTION_LEVELS,
    ACTION_MENU,
    ACTION_HELP,
    ACTION_BACK,
    ACTION_QUIT,
    ACTION_CLEAR,
    ACTION_INVERT,
    ACTION_TOOL,
    ACTION_PEN,
    ACTION_GOAL,
    ACTION_STATES,
    ACTION_WIRE_DONE,
    ACTION_UNWIRE,
    ACTION_PAGE,
    ACTION_TAB,
    ACTION_TURN_PAGE,
    ACTION_MORE_ROWS,
    ACTION_THEME,
    ACTION_ANIMATION,
    ACTION_DIFFICULTY,
    ACTION_SOLVER,
    ACTION_RACE,
    ACTION_LESSON,
    ACTION_LEVEL,
    ACTION_FIRST_OPEN,
    ACTION_DAILY,
    ACTION_CHALLENGE,
    ACTION_NAMED_GAME,
    ACTION_OWN_PUZZLE,
    ACTION_PIECE,
    ACTION_NO_SELF,
    ACTION_SIZE,
    ACTION_WIDTH,
    ACTION_HEIGHT,
    ACTION_TORUS,
    ACTION_START,
    ACTION_PLAY_VARIANT,
    ACTION_PRESET,
    ACTION_SIDE,
    ACTION_OPPONENT,
    ACTION_TURN,
    ACTION_PLAY_STONES,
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

/* Whether its many targets are one stop for Tab. */
static inline bool action_is_grid(Action action)
{
    return action == ACTION_CELL || action == ACTION_SIZE;
}

#endif
