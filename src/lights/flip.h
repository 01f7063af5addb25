/* Game IDs of Flip, from Simon Tatham's collection: WxH:MATRIX,GRID in hexadecimal. */
#ifndef LIGHTS_FLIP_H
#define LIGHTS_FLIP_H

#include "gf2/grid.h"
#include "text/setting.h"

/* Where an ID begins, or NULL. A save file or a seed counts too, so that flip_read can explain. */
char *flip_find(const Text *text);

/* Erases the ID and adds its rules to the settings. On success the caller frees the lights. */
bool flip_read(Text *text, char *id, Settings *settings, Grid *lights, Error *error);

#endif
