/* What presses do under some rules: the matrix A of A x = b, kept as one list of offsets. */
#ifndef LIGHTS_REACH_H
#define LIGHTS_REACH_H

#include "lights/rules.h"

typedef struct {
    int dx, dy;
} Offset;

typedef struct {
    Rules rules;
    Offset *offsets; /* (0, 0) among them; no two lead to the same cell; sorted by dy, then dx */
    size_t count;
} Reach;

Reach reach_new(const Rules *rules);
void reach_free(Reach *reach);

/* Where offset `index` leads from a cell. False if that is off the board. */
bool reach_cell(const Reach *reach, Cell from, size_t index, Cell *to);

void reach_press(const Reach *reach, Cell cell, Grid *lights);

/* Adds to `row` what all the presses together do to row y. */
void reach_apply_row(const Reach *reach, const Grid *presses, int y, Word *row);

/* Makes all the presses. */
void reach_apply(const Reach *reach, const Grid *presses, Grid *lights);

#endif
