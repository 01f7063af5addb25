/* Finds the format of a text, and has its reader fill the sheet. */
#ifndef FORMATS_READ_SHEET_H
#define FORMATS_READ_SHEET_H

#include "formats/sheet.h"

/* Refuses, by name, a file that is known to hold no board that we could read: a picture, say. */
bool check_not_foreign(Source *source, Error *error);

/* The sheet has its text. That is tried as our notation and as JSON, and else read loosely. */
bool read_sheet(Sheet *sheet, const Dialect *dialect, Error *error);

#endif
