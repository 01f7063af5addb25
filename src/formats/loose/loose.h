/* Boards as people paste them. This reader is closed: it gains no more dialects. */
#ifndef FORMATS_LOOSE_LOOSE_H
#define FORMATS_LOOSE_LOOSE_H

#include "formats/sheet.h"

bool loose_read(Sheet *sheet, Error *error);

/* For the text round a board that another reader has `taken`: only its settings count. */
bool loose_read_remarks(Sheet *sheet, Slice taken, Error *error);

#endif
