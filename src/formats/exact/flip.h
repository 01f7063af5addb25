/* Flip, from Simon Tatham's collection: a game ID, which is WxH:MATRIX,GRID in hexadecimal, or a
 * save file. */
#ifndef FORMATS_EXACT_FLIP_H
#define FORMATS_EXACT_FLIP_H

#include "formats/sheet.h"

/* Where one begins, or NULL. A seed or Flip's copied text counts too, so that flip_read can say why
 * it will not do. */
const char *flip_find(Slice text);

/* Gives the sheet the game's lights, and its rules as settings. */
bool flip_read(Sheet *sheet, const char *start, Error *error);

#endif
