/* Draws a row of a deck as a card: a small picture of the puzzle, with its lights and rings. */
#ifndef UI_WORKING_CARD_FACE_H
#define UI_WORKING_CARD_FACE_H

#include "play/teach/deck.h"
#include "ui/board_frame.h"

enum { NO_LAMP = -1 };

/* Where the cells of a deck's cards go, at one size. It must not be moved once it is fitted. */
typedef struct {
    const Deck *deck;
    Rules grid;       /* stands in for a list, whose table would not fit on a card */
    BoardFrame frame; /* as on a card whose corner is at (0, 0) */
    int width, height;
} CardShape;

/* What a card shows while it changes from one row to another. */
typedef struct {
    const Digit *before, *after;
    double landing; /* from 0 to 1 */
    int boxed_lamp;
} CardFace;

/* The largest that is no wider and no higher than this. */
void card_shape_fit(CardShape *shape, const Deck *deck, int width, int height);

/* The flags are a Look's: IS_CHOSEN frames it. */
void card_draw(Layout *layout, const CardShape *shape, Rect place, CardFace face, unsigned flags);

/* An outline, with a + over its corner. */
void card_badge(Layout *layout, Rect place);

/* A card's lights and rings, in the air above the page, so far on their way from one to another. */
void card_fly(Layout *layout, const Digit *row, const CardShape *from_shape, Rect from,
              const CardShape *to_shape, Rect to, double flight);

#endif
