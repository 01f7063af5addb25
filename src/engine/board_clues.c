#include "engine/board_clues.h"

enum { LATTICES = 4 }; /* those of the Wazir, the Fers, the Dabbaba and the Alfil */
enum { LEFT_TO_RIGHT = 1, TOP_TO_BOTTOM = 2, ROWS_TO_COLUMNS = 4 };

/* The square of the matrix makes every leap twice as long, so it keeps to cells of one parity. A
 * piece that is bound to one colour, or to every other row and column, lives on a coarser lattice,
 * turned by 45 degrees or not, and the parity that counts is that lattice's. */
static int class_of(const void *context, int lattice, size_t place)
{
    const Grid *board = context;
    size_t x = place % (board->stride * WORD_BITS), y = place / (board->stride * WORD_BITS);
    for (int turn = 0; turn < lattice; turn++) {
        const size_t across = (x + y) / 2;
        y = (x - y) / 2; /* it may wrap around, which spares the low bits */
        x = across;
    }
    return (int)(x % 2 + y % 2 * 2);
}

static size_t mirror_image(const void *context, int mirror, size_t place)
{
    const Grid *board = context;
    const size_t row = board->stride * WORD_BITS;
    const int flips = mirror + 1;
    const size_t x = flips & LEFT_TO_RIGHT ? (size_t)board->width - 1 - place % row : place % row,
                 y = flips & TOP_TO_BOTTOM ? (size_t)board->height - 1 - place / row : place / row;
    return flips & ROWS_TO_COLUMNS ? x * row + y : y * row + x;
}

Clues board_clues(const Grid *board)
{
    const int mirrors = board->width == board->height ? MAX_MIRRORS : LEFT_TO_RIGHT | TOP_TO_BOTTOM;
    return (Clues){board, LATTICES, class_of, mirrors, mirror_image};
}
