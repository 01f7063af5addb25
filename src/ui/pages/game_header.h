/* The top of the game page: the title, the score, the menu's button and the status. */
#ifndef UI_PAGES_GAME_HEADER_H
#define UI_PAGES_GAME_HEADER_H

#include "ui/pages/game_view.h"

/* What the game has to say, unless a notice or work in progress comes first. */
Header header_for(const Layout *layout);

/* In pixels. The board makes room for a status that would otherwise be cut short. */
int header_height(const Layout *layout, const Header *header);

void header_add(Layout *layout, Rect strip, const Header *header);

#endif
