/* Where a board's cells go, and the labels beside them. */
#ifndef UI_BOARD_FRAME_H
#define UI_BOARD_FRAME_H

#include "ui/layout.h"

typedef struct {
    int columns, rows;
    int face;   /* if not 0, cells come in blocks of this side, with gaps between */
    bool wraps; /* leave a rim for the far edges of a torus */
} BoardShape;

/* In pixels. */
typedef struct {
    BoardShape shape;
    Rect rect; /* of the cells */
    int pitch, gap, rim;
} BoardFrame;

/* Centres square cells in the area, leaving room for labels at the left and below. */
BoardFrame frame_fit(const Layout *layout, Rect area, BoardShape shape);

Rect frame_cell(const BoardFrame *frame, Cell cell);

/* Where a click goes to the cell: its tile, and its half of any gap. */
Rect frame_target(const BoardFrame *frame, Cell cell);

void frame_label_row(Layout *layout, const BoardFrame *frame, int y, const char *text, bool lit);
void frame_label_column(Layout *layout, const BoardFrame *frame, int x, const char *text, bool lit);

#endif
