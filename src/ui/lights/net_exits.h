/* On an unfolded solid, the arrows that show where a press goes on over an edge. */
#ifndef UI_LIGHTS_NET_EXITS_H
#define UI_LIGHTS_NET_EXITS_H

#include "ui/board_frame.h"

/* A bit for each Side of the cell: the ways out of the button, or the way into a far lamp. */
uint8_t net_exits(const BoardFrame *frame, const Reach *reach, Cell button, Cell cell);

#endif
