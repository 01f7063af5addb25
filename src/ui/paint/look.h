/* All that decides a tile's pixels, besides the theme. */
#ifndef UI_PAINT_LOOK_H
#define UI_PAINT_LOOK_H

#include "ui/paint/theme.h"

enum { FADE_STEPS = 4, LABEL_SIZE = 48 };

typedef enum {
    TILE_WORD,
    TILE_BUTTON,
    TILE_CARD, /* a button with a piece's move above its name */
    TILE_PICTURE,
    TILE_LAMP,
    TILE_ECHO, /* the edge of a lamp, seen again beyond the far side of a torus */
    TILE_HOLE,
    TILE_STONE,
    TILE_DOT,   /* in a table, where a button's row meets a lamp's column */
    TILE_KNOB,  /* at the start of that row */
    TILE_ENTRY, /* of a matrix: its text in the middle, or without any a speck */
    TILE_BLANK,
} TileKind;

typedef enum { BUTTON_PLAIN, BUTTON_PRIMARY, BUTTON_BARE, BUTTON_LINK } ButtonStyle;

typedef enum { STONE_GONE, STONE_JUST_TAKEN, STONE_DIMMED, STONE_FREE, STONE_SELECTED } StoneState;

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM, SIDE_COUNT } Side;

enum {
    IS_HOVERED = 1 << 0,
    IS_PRESSED = 1 << 1,
    IS_FOCUSED = 1 << 2,
    IS_DISABLED = 1 << 3,
    IS_CHOSEN = 1 << 4,
    IS_CURRENT = 1 << 5, /* of a list: the one in play */
    IS_REACHED = 1 << 6, /* by a press of the lamp under the pointer or the cursor */
    IS_DIMMED = 1 << 7,  /* so that a mark elsewhere is easy to find */
    IS_BUTTON = 1 << 8,  /* a hole that can be pressed */
    IS_WIRED = 1 << 9,
    IS_OUTLINED = 1 << 10, /* a hole that the editor shows */
    IS_ROUND = 1 << 11,
    IS_BACKWARD = 1 << 12,  /* the presses in its ring go backwards */
    IS_READOUT = 1 << 13,   /* a lamp that shows its state as one large digit */
    IS_FROM_ONE = 1 << 14,  /* its states are numbered from 1 */
    IS_PICTURED = 1 << 15,  /* a lamp in a small picture, which may stand on a plate */
    IS_PENCILLED = 1 << 16, /* its ring is a plan, and is dashed */
};

typedef struct {
    uint8_t state, states;
    uint8_t light, shine; /* from 0 to FADE_STEPS: how far it is lit, and the winning flourish */
    uint8_t goal;         /* 0 unless it is to be shown */
    uint8_t exits;        /* a bit for each side over which the reach goes on */
    uint8_t presses;      /* shown as a ring */
    uint8_t weight;       /* in a witness, shown as a diamond */
} LampLook;

/* Has no padding and is hashed whole, so members that do not apply stay zero. */
typedef struct {
    TileKind kind;
    int width, height;
    unsigned flags;
    int text_size;
    Colour ink;     /* of a word */
    int variant;    /* a button's style, a card's piece, an echo's side or a stone's state */
    int scale;      /* of an echo: the pitch of the lamps */
    int outcome;    /* the state that the pencil marks would leave a lamp in */
    unsigned patch; /* of a lamp in a tangle: see deal/tangle.h */
    LampLook lamp;
    /* Constant. A picture is rows parted by /, of x or . for a lamp, a digit for
     * one of four states, o for a ring, s for a stone and a space for nothing. */
    const char *picture;
    char text[LABEL_SIZE]; /* of a lamp, its name */
} Look;

#endif
