/* The puzzle that is being drawn, with its solution's rings. A list's table is wired here too. */
#ifndef UI_EDITOR_EDITOR_BOARD_H
#define UI_EDITOR_EDITOR_BOARD_H

#include "ui/board_frame.h"

void editor_board(Layout *layout, const BoardFrame *frame);

#endif
