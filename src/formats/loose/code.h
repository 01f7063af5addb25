/* The code round a list in a program's source, which may change what the list means. */
#ifndef FORMATS_LOOSE_CODE_H
#define FORMATS_LOOSE_CODE_H

#include "formats/loose/scan.h"

/* What follows the "=" or "<-" outside brackets, or else the whole line. */
const Token *after_assignment(const Line *line);

/* For the lists in the tree from `root` on, which begin with the token `open` and are followed by
 * `tail`. It takes a shape, reports what it does not apply, and refuses a transposed list. */
bool account_for_code(Scan *scan, const Line *line, const Token *open, size_t root, Slice tail,
                      Error *error);

#endif
