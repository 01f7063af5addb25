/* A game in progress. Everything that happens to it is a step, a short line of text such as
 * "press c3", so that the mouse, the keys, the computer and the saved file all play the same way.
 */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "lights/puzzle.h"
#include "stones/player.h"

#include <stdio.h>

enum { STEP_SIZE = (MAX_WINDOW_SIDE + 1) * MAX_WINDOW_SIDE + 2 * RULES_TEXT_SIZE };

/* A board that fits the window, held by value: a word for each row. */
typedef struct {
    Rules rules;
    Word rows[MAX_WINDOW_SIDE];
} WindowBoard;

typedef struct {
    WindowBoard start, now;
    int level; /* 0 if the board is not a level */
} LightsState;

/* The first three are the computer's strengths. */
typedef enum {
    OPPONENT_EASY,
    OPPONENT_MEDIUM,
    OPPONENT_PERFECT,
    OPPONENT_PERSON,
    OPPONENT_COUNT
} Opponent;

typedef struct {
    int side;
    Opponent opponent;
    bool opponent_starts;
} StonesSetup;

#define USUAL_STONES ((StonesSetup){STANDARD_SIDE, OPPONENT_PERFECT, false})

typedef struct {
    StonesSetup setup;
    Stones start, now, last_move;
    bool opponent_began; /* as in the setup, but whoever edits a position gets to move in it */
} StonesState;

typedef struct Game Game;

typedef struct {
    const Game *game;
    int moves; /* since the start, a restart or an edit */
    union {
        LightsState lights;
        StonesState stones;
    };
} Position;

struct Game {
    const char *name; /* the first word of a step that begins a round */

    /* These return false for a step that is malformed or against the rules. */
    bool (*begin)(Position *position, char *arguments);
    bool (*play)(Position *position, const char *verb, const char *argument);

    bool (*is_over)(const Position *position);
    bool (*computer_to_move)(const Position *position);
    void (*title)(const Position *position, char *text, size_t size);
    void (*write)(const Position *position, FILE *out); /* as the commands read it */
};

extern const Game lights_game, stones_game;

/* The grid lends the board's own rows. */
static inline Grid board_grid(const WindowBoard *board)
{
    return grid_over((Word *)board->rows, board->rules.width, board->rules.height);
}

WindowBoard board_from(const Puzzle *puzzle);
bool window_board_equal(const WindowBoard *a, const WindowBoard *b);
bool board_is_solved(const WindowBoard *board);
void board_press(WindowBoard *board, Cell cell);

/* The steps that begin a round. */
void lights_first_step(const WindowBoard *board, int level, char step[STEP_SIZE]);
void stones_first_step(const StonesSetup *setup, Stones stones, char step[STEP_SIZE]);

#endif
