/* Where the cells of any puzzle go in a rectangle: a grid, a shape, a graph or a list's table.
 * board_picture.h draws them there. */
#ifndef UI_BOARD_FRAME_H
#define UI_BOARD_FRAME_H

#include "ui/layout.h"

/* A list: lamps along the top, and under them a row for each button. */
typedef struct {
    int rows, top, row_pitch;
    int knobs; /* at the start of each row: one, or with a second to go backwards */
    int head;  /* the width of those and of the button's name */
} TableFrame;

/* In pixels. It borrows the rules. */
typedef struct {
    const Rules *rules;
    bool is_picture; /* so it has no names, labels or rim */
    bool is_tangle;  /* so each lamp shows what its press reaches */
    int face;        /* of an unfolded solid: the side of one, in cells */
    Rect rect;       /* of the cells */
    int side;        /* of a cell's tile */
    double pitch;    /* from one cell to the next */
    double stretch;  /* by which a long, thin graph is made taller; usually 0 */
    int rim;         /* round a torus, for its far edges */
    int name_room;   /* the height of the names, where they stand outside the lamps */
    int footprint;   /* the width of a lamp with its name */
    TableFrame table;
} BoardFrame;

/* Centres the cells in the area, with room for names and labels. `face` is usually 0. */
BoardFrame frame_fit(const Layout *layout, Rect area, const Rules *rules, int face);

/* The same with nothing but the cells, for a small picture. */
BoardFrame frame_fit_picture(Rect area, const Rules *rules);

/* False for NO_CELL. */
static inline bool is_on_board(const Rules *rules, Cell cell)
{
    return rect_contains((Rect){0, 0, rules->width, rules->height}, cell.x, cell.y);
}

static inline bool frame_is_table(const BoardFrame *frame)
{
    return rules_shape(frame->rules) == SHAPE_LIST;
}

/* The tile of one of the first rules_place_count cells. */
Rect frame_cell(const BoardFrame *frame, Cell cell);

/* In a table, counting from 0: a button's whole row, one of its knobs, and its part of a column. */
Rect frame_row(const BoardFrame *frame, int row);
Rect frame_knob(const BoardFrame *frame, int row, int knob);
Rect frame_dot(const BoardFrame *frame, int row, int lamp);

/* Beside a grid. */
void frame_label_row(Layout *layout, const BoardFrame *frame, int y, const char *text, bool lit);
void frame_label_column(Layout *layout, const BoardFrame *frame, int x, const char *text, bool lit);

TextStyle frame_label_style(const Layout *layout, bool lit, Align align);

#endif
