/* Boards as portable bitmaps, where 1 is lit. We read P1 and P4, and write P4. */
#ifndef FORMATS_EXACT_PBM_H
#define FORMATS_EXACT_PBM_H

#include "formats/settings.h"
#include "rules/puzzle.h"

#include <stdio.h>

/* Also true of the grey and colour formats, so that pbm_read can say what is wrong with them. */
bool pbm_comes_next(Source *source);

/* Our own lines in its comments go to the settings, and whatever follows a P1 picture to the text.
 * On success the caller frees the lights. */
bool pbm_read(Source *source, bool for_window, Text *text, Settings *settings, Grid *lights,
              Error *error);

/* The comment may be empty. */
void pbm_write(FILE *out, const Grid *grid, const char *comment);

/* Of two states, with its rules in comments. */
void pbm_write_puzzle(FILE *out, const Puzzle *puzzle);

#endif
