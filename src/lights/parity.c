/* Pressing twice over, by the square of the matrix, makes every leap twice as long, so it keeps to
 * cells of one parity. A piece that is bound to one colour, or to every other row and column, lives
 * on a coarser grid, turned by 45 degrees or not, and the parity that counts is that grid's. */
#include "lights/parity.h"

enum { GRIDS = 4 }; /* those of the Wazir, the Fers, the Dabbaba and the Alfil */

static int class_of(const void *context, int way, size_t place)
{
    const Grid *board = context;
    size_t x = place % (board->stride * WORD_BITS), y = place / (board->stride * WORD_BITS);
    for (int turn = 0; turn < way; turn++) {
        const size_t across = (x + y) / 2;
        y = (x - y) / 2; /* it may wrap around, which spares the low bits */
        x = across;
    }
    return (int)(x % 2 + y % 2 * 2);
}

Partitions parity_partitions(const Grid *board)
{
    return (Partitions){GRIDS, board, class_of};
}
