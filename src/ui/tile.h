/* A tile is an opaque rectangle whose pixels depend only on its Look and the theme. The window
 * sends each one to the server once, and copies it from then on. */
#ifndef UI_TILE_H
#define UI_TILE_H

#include "ui/canvas.h"

enum { FADE_STEPS = 4, LABEL_SIZE = 48 };

typedef enum { TILE_WORD, TILE_BUTTON, TILE_CARD, TILE_LAMP, TILE_STONE } TileKind;

typedef enum { BUTTON_PLAIN, BUTTON_PRIMARY, BUTTON_BARE } ButtonStyle;

typedef enum { MARK_NONE, MARK_RING, MARK_DIAMOND } Mark;

typedef enum { STONE_GONE, STONE_JUST_TAKEN, STONE_DIMMED, STONE_FREE, STONE_SELECTED } StoneState;

enum {
    IS_HOVERED = 1,
    IS_PRESSED = 2,
    IS_FOCUSED = 4,
    IS_DISABLED = 8,
    IS_CHOSEN = 16,
    IS_REACHED = 32, /* by a press of the lamp under the pointer or the cursor */
};

/* Has no padding and is hashed whole, so members that do not apply stay zero. */
typedef struct {
    TileKind kind;
    int width, height;
    unsigned flags;
    int text_size;
    Colour ink; /* of a word */
    /* A button's style, a card's piece, a lamp's step from 0 to FADE_STEPS, a stone's state. */
    int variant;
    int shine; /* a lamp's share of the winning flourish, from 0 to FADE_STEPS */
    Mark mark;
    char text[LABEL_SIZE];
} Look;

/* The caller frees the canvas. */
Canvas tile_paint(const Look *look, const Theme *theme);

/* From the edge of a lamp's tile to the lamp itself. */
int lamp_margin(int pitch);

/* The program's icon, as 0xAARRGGBB. */
Canvas icon_paint(int size);

#endif
