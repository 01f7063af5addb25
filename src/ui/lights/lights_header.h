/* The words around the lamps. */
#ifndef UI_LIGHTS_LIGHTS_HEADER_H
#define UI_LIGHTS_LIGHTS_HEADER_H

#include "ui/pages/game_view.h"

void lights_header(const App *app, Header *header);

#endif
