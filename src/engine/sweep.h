/* Light chasing, for any leaper. Take the last of the piece's offsets in reading order as its
 * lead. Of all the presses that reach a cell, the one at its lead comes last, so it is forced:
 * press there if the cell is still lit. Only a border of presses stays free, and only an equally
 * large rim of cells, those with no lead to clear them, can stay lit. */
#ifndef ENGINE_SWEEP_H
#define ENGINE_SWEEP_H

#include "rules/reach.h"

/* left <= x < right and top <= y < bottom. */
typedef struct {
    int left, top, right, bottom;
} Region;

typedef struct {
    const Reach *reach;
    Offset lead;
    int span_x, span_y; /* the farthest that any offset goes */
    Region swept;       /* cells that their lead clears; the others are the rim */
    Region forced;      /* those leads; the others are the border */
    int unknowns;       /* cells in the border, and in the rim */
    Cell *border, *rim; /* in reading order */
    Word *scratch;      /* two rows */
} Sweep;

Sweep sweep_new(const Reach *reach);
void sweep_free(Sweep *sweep);

/* Sets `presses` to the given border and to all that it forces. NULL is an empty border, and for
 * `lights` a dark board. */
void sweep_chase(Sweep *sweep, const Word *border, const Grid *lights, Grid *presses);

/* Sets `rim` to the rim's lights after the presses. */
void sweep_read_rim(Sweep *sweep, const Grid *lights, const Grid *presses, Word *rim);

#endif
