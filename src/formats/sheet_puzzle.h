/* Gives a sheet its meaning as a puzzle. On success the caller frees that. */
#ifndef FORMATS_SHEET_PUZZLE_H
#define FORMATS_SHEET_PUZZLE_H

#include "formats/stated_rules.h"

/* From all of it, or from some of its rows, under these settings. */
bool puzzle_from_sheet(Sheet *sheet, const Settings *settings, const Expectation *given,
                       Puzzle *puzzle, Error *error);
bool puzzle_from_rows(Sheet *sheet, Block block, const Settings *settings, const Expectation *given,
                      Puzzle *puzzle, Error *error);

/* Completes the assumptions, if there are any, with what was read. */
void tell_result(Sheet *sheet, const Rules *rules);

#endif
