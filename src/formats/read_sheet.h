/* Finds the format of a text, and has its reader fill the sheet. */
#ifndef FORMATS_READ_SHEET_H
#define FORMATS_READ_SHEET_H

#include "formats/sheet.h"

/* Gives the sheet its text. A file that is known to hold none, a picture say, is refused by name.
 */
bool read_sheet_text(Sheet *sheet, Source *source, Error *error);

/* The sheet has its text. That is tried as Flip, our notation and JSON, or else read loosely. */
bool read_sheet(Sheet *sheet, const Dialect *dialect, Error *error);

#endif
