/* Cuts one line into cells. */
#ifndef FORMATS_LOOSE_FIELDS_H
#define FORMATS_LOOSE_FIELDS_H

#include "formats/loose/scan.h"

/* Adds its rows to the sheet, and leaves the last one open if the next line `goes_on` with it. It
 * sets `wide_space` where two blanks part two cells. */
bool cut_fields(Scan *scan, const Line *line, bool goes_on, const char **wide_space, Error *error);

#endif
