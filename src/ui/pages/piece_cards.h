/* A card for each piece, with a picture of its move. */
#ifndef UI_PAGES_PIECE_CARDS_H
#define UI_PAGES_PIECE_CARDS_H

#include "ui/layout.h"

enum { CARD_HEIGHT = 92 };

/* The command's value is the piece. Rows begin `top` units down, and are `pitch` apart. Returns
 * the card's place. */
Rect add_card(Layout *layout, double top, double pitch, Command command, unsigned flags);

/* Describes the piece under the pointer or the cursor, or else `usual`, which may be -1. */
void add_card_description(Layout *layout, double top, const Action *action, int usual);

#endif
