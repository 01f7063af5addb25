/* A rectangle of bits: a board, a set of presses or a matrix. Row 0 is the top one. Each row
 * starts a new word and the spare bits stay zero, so a grid is also one long vector. */
#ifndef GF2_GRID_H
#define GF2_GRID_H

#include "base/random.h"
#include "gf2/bits.h"

typedef struct {
    int width, height;
    size_t stride; /* words in a row */
    Word *words;
} Grid;

/* A grid over memory that belongs to someone else. */
static inline Grid grid_over(Word *words, int width, int height)
{
    return (Grid){width, height, words_for((size_t)width), words};
}

static inline size_t grid_words(const Grid *grid)
{
    return grid->stride * (size_t)grid->height;
}

static inline Word *grid_row(const Grid *grid, int y)
{
    return grid->words + (size_t)y * grid->stride;
}

static inline bool grid_get(const Grid *grid, int x, int y)
{
    return bit_get(grid_row(grid, y), (size_t)x);
}

static inline void grid_flip(Grid *grid, int x, int y)
{
    bit_add(grid_row(grid, y), (size_t)x, true);
}

static inline size_t grid_count(const Grid *grid)
{
    return bits_count(grid->words, grid_words(grid));
}

Grid grid_new(int width, int height);
Grid grid_clone(const Grid *grid);
void grid_free(Grid *grid);

void grid_clear(Grid *grid);
bool grid_is_empty(const Grid *grid);

/* Clears the spare bits, after words have been written whole. */
void grid_trim(Grid *grid);

void grid_invert(Grid *grid);
void grid_randomize(Grid *grid, Random *random);

/* In these, both grids have the same size. */
void grid_copy(Grid *to, const Grid *from);
bool grid_equal(const Grid *a, const Grid *b);

/* `to` is as wide as `from` is high, and as high as it is wide. */
void grid_transpose(Grid *to, const Grid *from);

#endif
