/* Solomon's Stones: the triangle, its moves and their names. Rows and columns count from 0. */
#ifndef STONES_POSITION_H
#define STONES_POSITION_H

#include "gf2/bits.h"

enum {
    STANDARD_SIDE = 7,
    MAX_STONES_SIDE = 8,
    MAX_MOVES = 1 << (MAX_STONES_SIDE + 2), /* a line of n stones offers 2^n - 1 */
    STONES_TEXT_SIZE = 3 * MAX_STONES_SIDE * (MAX_STONES_SIDE + 1) / 2,
};

/* A position or a move: a bit for each stone, row after row. */
typedef Word Stones;

static inline int stone_index(int row, int column)
{
    return row * (row + 1) / 2 + column;
}

static inline Stones stone_at(int row, int column)
{
    return (Stones)1 << stone_index(row, column);
}

static inline Stones full_triangle(int side)
{
    return low_bits(stone_index(side, 0));
}

/* Lines 0 to MAX_STONES_SIDE - 1 are the rows, and as many after them the columns. */
Stones line_stones(int line);

/* The stones of a position that could be taken along with those already chosen. */
Stones stones_in_line_with(Stones position, Stones chosen);

bool is_legal_move(Stones position, Stones move);

/* Lists each move once, in order of its stones, and returns how many there are. */
size_t list_moves(Stones position, Stones moves[MAX_MOVES]);

/* k if the position is an A(k): k stones, of which no two share a line. Otherwise 0. */
int arrangement_size(Stones position);

/* A move that leaves an A(odd), if the position is an R(1). Otherwise 0. */
Stones move_to_odd_arrangement(Stones position);

/* "D3+E3". */
void stones_name(Stones stones, char text[STONES_TEXT_SIZE]);

/* One name, such as "D3". Returns 0 if it is none, or outside the triangle. */
Stones stone_parse(const char *name, int side);

/* The reverse of stones_name, likewise. */
Stones stones_parse(const char *names, int side);

#endif
