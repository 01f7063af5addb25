/* A rectangle of digits modulo some number of states: lights, presses, a witness or a goal.
 *
 * The digits lie in planes of bits, lowest first, in one run of words. Two states take one plane,
 * so such a board is as small and as fast as a Grid; more states take four. */
#ifndef RULES_BOARD_H
#define RULES_BOARD_H

#include "gf2/grid.h"

enum { MAX_STATES = 10, MAX_PLANES = 4 };

typedef struct {
    int x, y; /* from the top left */
} Cell;

typedef struct {
    Grid bits; /* the lowest plane, which with two states is the whole board */
    int states;
} Board;

static inline bool cell_equal(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

/* A board over memory that belongs to someone else. */
static inline Board board_over(Word *words, int width, int height, int states)
{
    return (Board){grid_over(words, width, height), states};
}

static inline int board_planes(const Board *board)
{
    return board->states == 2 ? 1 : MAX_PLANES;
}

static inline size_t board_words(const Board *board)
{
    return (size_t)board_planes(board) * grid_words(&board->bits);
}

/* To visit every cell, in reading order:
 *
 *     for (Cell cell = {0, 0}; board_has(board, cell); board_step(board, &cell)) */
static inline bool board_has(const Board *board, Cell cell)
{
    return cell.y < board->bits.height;
}

static inline void board_step(const Board *board, Cell *cell)
{
    if (++cell->x == board->bits.width)
        *cell = (Cell){0, cell->y + 1};
}

/* Every cell 0. */
Board board_new(int width, int height, int states);
Board board_clone(const Board *board);
void board_free(Board *board);

int board_get(const Board *board, Cell cell);
void board_set(Board *board, Cell cell, int digit);

/* Modulo the states. The amount may be negative. */
void board_add(Board *board, Cell cell, int amount);

void board_clear(Board *board);
void board_fill(Board *board, int digit);
void board_randomize(Board *board, Random *random);
void board_negate(Board *board);
bool board_is_empty(const Board *board);

/* Of the digits: for presses, how many there are. */
size_t board_sum(const Board *board);

/* Makes a valid board of words that may hold anything. */
void board_trim(Board *board);

/* In these, both boards have the same size and states. */
void board_copy(Board *to, const Board *from);
bool board_equal(const Board *a, const Board *b);
void board_subtract(Board *from, const Board *amounts);
int board_dot(const Board *a, const Board *b);

/* A new board with the top left part of this one. A digit that is too high becomes the highest. */
Board board_reshaped(const Board *board, int width, int height, int states);

#endif
