#include "rules/board.h"

#include "base/memory.h"

#include <string.h>

static Grid plane(const Board *board, int index)
{
    Grid grid = board->bits;
    grid.words += (size_t)index * grid_words(&grid);
    return grid;
}

/* One below another. */
static Grid all_planes(const Board *board)
{
    Grid grid = board->bits;
    grid.height *= board_planes(board);
    return grid;
}

Board board_new(int width, int height, int states)
{
    Board board = board_over(NULL, width, height, states);
    board.bits.words = allocate(board_words(&board), sizeof(Word));
    return board;
}

Board board_clone(const Board *board)
{
    Board clone = board_new(board->bits.width, board->bits.height, board->states);
    board_copy(&clone, board);
    return clone;
}

void board_free(Board *board)
{
    grid_free(&board->bits);
    board->states = 0;
}

int board_get(const Board *board, Cell cell)
{
    int digit = 0;
    for (int i = 0; i < board_planes(board); i++) {
        const Grid bits = plane(board, i);
        digit |= grid_get(&bits, cell.x, cell.y) << i;
    }
    return digit;
}

void board_set(Board *board, Cell cell, int digit)
{
    for (int i = 0; i < board_planes(board); i++) {
        Grid bits = plane(board, i);
        if (grid_get(&bits, cell.x, cell.y) != (digit >> i & 1))
            grid_flip(&bits, cell.x, cell.y);
    }
}

void board_add(Board *board, Cell cell, int amount)
{
    const int sum = (board_get(board, cell) + amount) % board->states;
    board_set(board, cell, sum < 0 ? sum + board->states : sum);
}

void board_clear(Board *board)
{
    memset(board->bits.words, 0, board_words(board) * sizeof(Word));
}

void board_fill(Board *board, int digit)
{
    board_clear(board);
    for (int i = 0; digit >> i; i++) {
        Grid bits = plane(board, i);
        if (digit >> i & 1)
            grid_invert(&bits);
    }
}

void board_randomize(Board *board, Random *random)
{
    if (board->states == 2) {
        grid_randomize(&board->bits, random);
        return;
    }
    for (Cell cell = {0, 0}; board_has(board, cell); board_step(board, &cell))
        board_set(board, cell, (int)random_below(random, (size_t)board->states));
}

void board_negate(Board *board)
{
    if (board->states == 2)
        return;
    for (Cell cell = {0, 0}; board_has(board, cell); board_step(board, &cell))
        board_set(board, cell, (board->states - board_get(board, cell)) % board->states);
}

bool board_is_empty(const Board *board)
{
    const Grid all = all_planes(board);
    return grid_is_empty(&all);
}

size_t board_sum(const Board *board)
{
    size_t sum = 0;
    for (int i = 0; i < board_planes(board); i++) {
        const Grid bits = plane(board, i);
        sum += grid_count(&bits) << i;
    }
    return sum;
}

void board_trim(Board *board)
{
    Grid all = all_planes(board);
    grid_trim(&all);
    if (board->states == 2)
        return;
    for (Cell cell = {0, 0}; board_has(board, cell); board_step(board, &cell))
        board_set(board, cell, board_get(board, cell) % board->states);
}

void board_copy(Board *to, const Board *from)
{
    memcpy(to->bits.words, from->bits.words, board_words(from) * sizeof(Word));
}

bool board_equal(const Board *a, const Board *b)
{
    return memcmp(a->bits.words, b->bits.words, board_words(a) * sizeof(Word)) == 0;
}

void board_subtract(Board *from, const Board *amounts)
{
    if (from->states == 2) {
        bits_add(from->bits.words, amounts->bits.words, board_words(from));
        return;
    }
    for (Cell cell = {0, 0}; board_has(from, cell); board_step(from, &cell))
        board_add(from, cell, -board_get(amounts, cell));
}

int board_dot(const Board *a, const Board *b)
{
    if (a->states == 2)
        return bits_dot(a->bits.words, b->bits.words, board_words(a));
    int sum = 0;
    for (Cell cell = {0, 0}; board_has(a, cell); board_step(a, &cell))
        sum = (sum + board_get(a, cell) * board_get(b, cell)) % a->states;
    return sum;
}

Board board_reshaped(const Board *board, int width, int height, int states)
{
    Board result = board_new(width, height, states);
    for (int y = 0; y < MIN(height, board->bits.height); y++) {
        for (int x = 0; x < MIN(width, board->bits.width); x++) {
            const int digit = board_get(board, (Cell){x, y});
            board_set(&result, (Cell){x, y}, MIN(digit, states - 1));
        }
    }
    return result;
}
