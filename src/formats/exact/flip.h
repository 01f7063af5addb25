/* Game IDs of Flip, from Simon Tatham's collection: WxH:MATRIX,GRID in hexadecimal. */
#ifndef FORMATS_EXACT_FLIP_H
#define FORMATS_EXACT_FLIP_H

#include "formats/settings.h"
#include "gf2/grid.h"

/* Where an ID begins, or NULL. A save file or a seed counts too, so that flip_read can explain. */
char *flip_find(const Text *text);

/* Erases the ID and adds its rules to the settings. On success the caller frees the lights. */
bool flip_read(Text *text, char *id, Settings *settings, Grid *lights, Error *error);

#endif
