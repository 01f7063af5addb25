/* Positions as text: a triangle of O for a stone and X or . for none, or a list of stones. */
#ifndef STONES_READ_H
#define STONES_READ_H

#include "stones/position.h"
#include "text/sketch.h"

#include <stdio.h>

/* `*side` comes in as the side that the user gave, or 0, and goes out as the position's. */
bool read_position(Source *source, int *side, Stones *position, Error *error);

Sketch position_sketch_new(void);

bool parse_stones_side(const char *text, int *side, Error *error);

void write_position(FILE *out, int side, Stones position);

#endif
