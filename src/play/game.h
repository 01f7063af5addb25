/* A position in either game. All that differs between the games is in their tables. */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "play/origin.h"
#include "rules/puzzle.h"
#include "rules/reach.h"
#include "stones/player.h"

#include <stdio.h>

enum { MOVE_TEXT_SIZE = MAX((int)STONES_TEXT_SIZE, CELL_NAME_SIZE + 3) };

/* A cell to press, as from cell_move or press_move, or the stones to take. */
typedef uint64_t Move;

typedef enum { DIFFICULTY_EASY, DIFFICULTY_MEDIUM, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

#define USUAL_DIFFICULTY DIFFICULTY_MEDIUM

/* Built for a board as it is set up, and shared by the positions that follow from it. */
typedef struct {
    size_t users;
    Reach reach;
} SharedReach;

typedef struct {
    Puzzle puzzle;
    SharedReach *shared;
    bool began_solved; /* so there is nothing to win */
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
    bool opponent_began; /* as in the setup, but whoever edits a position gets to move in it */
    Stones now;
    uint8_t taken_by[STANDARD_SIDE * (STANDARD_SIDE + 1) / 2]; /* each stone's move, from 1 */
} StonesState;

typedef struct Game Game;

typedef struct {
    const Game *game;
    Origin origin;
    int moves; /* since the board was set up or restarted */
    union {
        LightsState lights;
        StonesState stones;
    };
} Position;

typedef enum { GAME_LIGHTS, GAME_STONES, GAME_COUNT } GameKind;

struct Game {
    GameKind kind;
    const char *name, *verb; /* in a step's text, they begin a set-up and a move */
    bool first_win_counts;   /* a newcomer is told the rules until then */

    /* A position with no moves made, as the rest of a line. */
    bool (*parse)(char *text, Position *position);
    void (*write)(const Position *position, FILE *out);
    bool (*parse_move)(const Position *position, const char *text, Move *move);
    void (*name_move)(const Position *position, Move move, char text[MOVE_TEXT_SIZE]);

    /* Gives a plain copy its own memory, and takes that away. NULL where there is none. */
    void (*detach)(Position *position);
    void (*release)(Position *position);
    bool (*equal)(const Position *a, const Position *b);

    bool (*is_legal)(const Position *position, Move move);
    void (*play)(Position *position, Move move);
    bool (*is_over)(const Position *position);
    bool (*computer_to_move)(const Position *position);

    /* A new game of the same sort. */
    Position (*deal)(const Position *like, Difficulty difficulty, Random *random);

    void (*title)(const Position *position, char *text, size_t size);
    void (*export)(const Position *position, FILE *out); /* as the commands read it */
};

extern const Game lights_game, stones_game;

/* Takes over the puzzle. */
Position lights_position(Puzzle puzzle, Origin origin);

/* The start of a level, a day's board, a challenge or an exercise. */
Position origin_position(Origin origin);

/* Each gives NULL for a position of another game. */
const Puzzle *lights_puzzle_of(const Position *position);
const StonesSetup *stones_setup_of(const Position *position);

Position stones_position(const StonesSetup *setup, Stones stones, bool opponent_begins);

/* The stones that a move took, counting from 1. */
Stones stones_taken_by(const StonesState *state, int move);

/* Whether the game is over, and the computer has won it. */
bool stones_player_lost(const Position *position);

static inline Move cell_move(Cell cell)
{
    return (Move)cell.y * MAX_WINDOW_SIDE + (Move)cell.x;
}

enum { BACKWARDS = MAX_WINDOW_SIDE * MAX_WINDOW_SIDE }; /* added to a cell's move */

static inline Move press_move(Cell cell, bool backwards)
{
    return cell_move(cell) + (backwards ? BACKWARDS : 0);
}

static inline Cell move_cell(Move move)
{
    return (Cell){(int)(move % MAX_WINDOW_SIDE), (int)(move % BACKWARDS / MAX_WINDOW_SIDE)};
}

/* 1, or -1 for a press backwards. */
static inline int move_turns(Move move)
{
    return move >= BACKWARDS ? -1 : 1;
}

static inline Position position_clone(const Position *position)
{
    Position clone = *position;
    if (clone.game->detach)
        clone.game->detach(&clone);
    return clone;
}

/* Leaves it zeroed, and accepts it so. */
static inline void position_free(Position *position)
{
    if (position->game && position->game->release)
        position->game->release(position);
    *position = (Position){0};
}

/* Whether the same moves would follow; how they came about does not enter into it. */
static inline bool position_equal(const Position *a, const Position *b)
{
    return a->game == b->game && a->game->equal(a, b);
}

static inline bool position_is_over(const Position *position)
{
    return position->game->is_over(position);
}

#endif
