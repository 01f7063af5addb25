/* Boards as portable bitmaps, where 1 is lit. We read P1 and P4, and write P4. */
#ifndef FORMATS_EXACT_PBM_H
#define FORMATS_EXACT_PBM_H

#include "formats/sheet.h"
#include "rules/puzzle.h"

#include <stdio.h>

/* Also true of the grey and colour formats, so that pbm_read can say what is wrong with them. */
bool pbm_comes_next(Source *source);

/* Gives the sheet its lights. Our own lines, in comments or after a P1 picture, are its settings.
 */
bool pbm_read(Source *source, bool for_window, Sheet *sheet, Error *error);

/* The comment may be empty. */
void pbm_write(FILE *out, const Grid *grid, const char *comment);

/* Of two states, with its rules in comments. */
void pbm_write_puzzle(FILE *out, const Puzzle *puzzle);

#endif
