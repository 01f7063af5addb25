/* Reads one board, from a file or the clipboard. On success the caller frees the puzzle. The
 * assumptions may be NULL. */
#ifndef FORMATS_READ_PUZZLE_H
#define FORMATS_READ_PUZZLE_H

#include "formats/stated_rules.h"

bool read_puzzle(Source *source, const Expectation *expected, Puzzle *puzzle,
                 Assumptions *assumptions, Error *error);
bool read_puzzle_text(const void *bytes, size_t size, const Expectation *expected, Puzzle *puzzle,
                      Assumptions *assumptions, Error *error);

#endif
