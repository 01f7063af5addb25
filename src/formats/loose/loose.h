/* Boards as people paste them. This reader is closed: it gains no more dialects. */
#ifndef FORMATS_LOOSE_LOOSE_H
#define FORMATS_LOOSE_LOOSE_H

#include "formats/sheet.h"

bool loose_read(Sheet *sheet, Error *error);

/* For the text round a board that another reader has `taken`: only its settings count. */
bool loose_read_remarks(Sheet *sheet, Slice taken, Error *error);

/* Takes a legend or a number of states from a comment, with its mark. The highest digit is that
 * among the cells, or -1. */
void loose_take_phrases(Sheet *sheet, Slice comment, int highest_digit);

#endif
