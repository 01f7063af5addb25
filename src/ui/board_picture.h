/* Draws any puzzle in its frame. board_picture does it all, for a board that is only looked at.
 * A page whose board answers to the pointer takes each look from here, adds to it, and puts it. */
#ifndef UI_BOARD_PICTURE_H
#define UI_BOARD_PICTURE_H

#include "ui/board_frame.h"

/* The lights, and a ring on each of the presses. Either may be NULL. It can stand on a plate. */
void board_picture(Layout *layout, Rect area, const Rules *rules, const Board *lights,
                   const Board *presses);

/* A lamp in that state, or a hole. */
Look cell_look(const BoardFrame *frame, Cell cell, int state);

/* Gives a look the ring for a cell's digit in a board of presses. */
void look_add_presses(Look *look, const Rules *rules, int digit);

/* Adds its tile, any echo beyond a torus's edge, and a target unless that is NO_COMMAND. The
 * holes round a cube's net get none of these. */
void put_cell(Layout *layout, const BoardFrame *frame, Cell cell, const Look *look,
              Command command);

/* The edges between lamps, and whatever names or labels stand outside them. Those of the `lit`
 * cell stand out. A fine grid has only every few labels, and among them those of `anchor`. */
void put_surroundings(Layout *layout, const BoardFrame *frame, Cell lit, Cell anchor);

/* ---- A table's rows. The flags are a Look's. ---- */

/* The plate, the name and the knobs. `presses` is the button's digit. */
void put_row(Layout *layout, const BoardFrame *frame, int row, int presses, unsigned flags,
             unsigned backward_flags);
void put_dot(Layout *layout, const BoardFrame *frame, int row, int lamp, unsigned flags);

/* "+2" or "−1". */
void name_step(int step, char text[LABEL_SIZE]);

#endif
