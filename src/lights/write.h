/* Boards as we write them: x for a set cell and . for a clear one. */
#ifndef LIGHTS_WRITE_H
#define LIGHTS_WRITE_H

#include "lights/rules.h"

#include <stdio.h>

enum { RULES_LINE_SIZE = RULES_TEXT_SIZE + 8 };

void write_row(FILE *out, const Grid *grid, int y);

/* `between` parts the rows: '\n', or '/' to keep the grid on one line. Nothing follows the last. */
void write_grid(FILE *out, const Grid *grid, char between);

/* "rules: Zebra torus", or "" where the grid alone reads back as the same puzzle. */
void rules_line(const Rules *rules, char line[RULES_LINE_SIZE]);

void write_puzzle(FILE *out, const Puzzle *puzzle);

/* The names of the set cells, column by column, in lines that fit a terminal. */
void write_cell_names(FILE *out, const Rules *rules, const Grid *cells);

#endif
