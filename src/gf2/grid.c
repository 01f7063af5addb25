#include "gf2/grid.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

Grid grid_new(int width, int height)
{
    return grid_over(allocate(words_for((size_t)width) * (size_t)height, sizeof(Word)), width,
                     height);
}

Grid grid_clone(const Grid *grid)
{
    Grid clone = grid_new(grid->width, grid->height);
    grid_copy(&clone, grid);
    return clone;
}

void grid_free(Grid *grid)
{
    free(grid->words);
    *grid = (Grid){0};
}

void grid_clear(Grid *grid)
{
    memset(grid->words, 0, grid_words(grid) * sizeof(Word));
}

bool grid_is_empty(const Grid *grid)
{
    Word any = 0;
    for (size_t i = 0; i < grid_words(grid); i++)
        any |= grid->words[i];
    return any == 0;
}

void grid_trim(Grid *grid)
{
    const Word used = low_bits((grid->width - 1) % WORD_BITS + 1);
    for (int y = 0; y < grid->height; y++)
        grid_row(grid, y)[grid->stride - 1] &= used;
}

void grid_invert(Grid *grid)
{
    for (size_t i = 0; i < grid_words(grid); i++)
        grid->words[i] = ~grid->words[i];
    grid_trim(grid);
}

void grid_randomize(Grid *grid, Random *random)
{
    for (size_t i = 0; i < grid_words(grid); i++)
        grid->words[i] = random_next(random);
    grid_trim(grid);
}

void grid_copy(Grid *to, const Grid *from)
{
    memcpy(to->words, from->words, grid_words(from) * sizeof(Word));
}

bool grid_equal(const Grid *a, const Grid *b)
{
    return memcmp(a->words, b->words, grid_words(a) * sizeof(Word)) == 0;
}

void grid_transpose(Grid *to, const Grid *from)
{
    for (int y = 0; y < from->height; y += WORD_BITS) {
        for (int x = 0; x < from->width; x += WORD_BITS) {
            Word block[WORD_BITS] = {0};
            for (int i = 0; i < MIN(WORD_BITS, from->height - y); i++)
                block[i] = grid_row(from, y + i)[x / WORD_BITS];
            bits_transpose(block);
            for (int i = 0; i < MIN(WORD_BITS, from->width - x); i++)
                grid_row(to, x + i)[y / WORD_BITS] = block[i];
        }
    }
}
