/* The editor's controls, between the board and the bar. */
#ifndef UI_LIGHTS_EDITOR_PANEL_H
#define UI_LIGHTS_EDITOR_PANEL_H

#include "ui/layout.h"

/* In pixels. */
int editor_panel_height(const Layout *layout);
void editor_panel(Layout *layout, int top);

#endif
