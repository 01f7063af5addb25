/* The top of the game page: the title, the score, the menu's button and the status. */
#ifndef UI_PAGES_GAME_HEADER_H
#define UI_PAGES_GAME_HEADER_H

#include "ui/pages/game_view.h"

/* What the game has to say, unless a notice or work in progress comes first. */
Header header_for(const Layout *layout);

/* In pixels, of the `room` that it shares with the board. The board makes way for a status that
 * would otherwise be cut short. */
int header_height(const Layout *layout, const Header *header, int room);

void header_add(Layout *layout, Rect strip, const Header *header);

#endif
