/* The editor's controls: only those that the puzzle's shape needs. */
#ifndef UI_EDITOR_EDITOR_PANEL_H
#define UI_EDITOR_EDITOR_PANEL_H

#include "ui/layout.h"

/* In design units: its height under the board, and its size beside it. None depends on the puzzle
 * or the tool, so the board stays where it is. */
enum {
    PANEL_HEIGHT = 126,
    FOLDED_PANEL_HEIGHT = 36,
    SIDE_PANEL_WIDTH = 136,
    SIDE_PANEL_HEIGHT = 350
};

void editor_panel(Layout *layout, Rect rect, bool is_beside);

/* A button that opens the panel as a page, or that puts away the tool in hand. */
void editor_folded_panel(Layout *layout, Rect rect);

#endif
