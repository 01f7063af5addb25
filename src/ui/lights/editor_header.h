/* The words above a puzzle that is being drawn. */
#ifndef UI_LIGHTS_EDITOR_HEADER_H
#define UI_LIGHTS_EDITOR_HEADER_H

#include "ui/pages/game_view.h"

void describe_editing(const App *app, Header *header);

#endif
