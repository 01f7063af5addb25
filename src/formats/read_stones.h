/* Positions as text: a triangle of O for a stone and X or . for none, or a list of stones. */
#ifndef FORMATS_READ_STONES_H
#define FORMATS_READ_STONES_H

#include "formats/assumptions.h"
#include "formats/source.h"
#include "stones/position.h"

#include <stdio.h>

/* A position that was given as a rectangle. It lies in the triangle's bottom left corner. */
typedef struct {
    int width, height; /* 0 if it was none */
} Rectangle;

/* `*side` comes in as the side that the user gave, or 0, and goes out as the position's. The
 * assumptions may be NULL, and so may `rectangle`, to refuse those. */
bool read_position(Source *source, int *side, Stones *position, Rectangle *rectangle,
                   Assumptions *assumptions, Error *error);
bool read_position_text(const void *bytes, size_t size, int *side, Stones *position,
                        Assumptions *assumptions, Error *error);

/* Whether a pasted text is for this game. A grid shows that by its shape; a list of names, or a
 * broken text, goes to the game in play. */
bool is_position_text(const void *bytes, size_t size, bool playing_stones);

bool parse_stones_side(const char *text, int *side, Error *error);

void write_position(FILE *out, int side, Stones position);

#endif
