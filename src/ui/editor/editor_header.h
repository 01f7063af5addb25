/* The words above a puzzle that is being drawn: what to do, and the answer so far. */
#ifndef UI_EDITOR_EDITOR_HEADER_H
#define UI_EDITOR_EDITOR_HEADER_H

#include "ui/pages/game_view.h"

void editor_header(const App *app, Header *header);

#endif
