/* Reads a line that is known to hold data into a sketch: cells, rows, brackets and keys. */
#ifndef TEXT_COLLECT_H
#define TEXT_COLLECT_H

#include "text/sketch.h"

typedef enum { KEY_OTHER, KEY_SETTING, KEY_CELLS } KeyRole;

KeyRole key_role(const char *key);

/* Starts at `cursor`, within the source's line. */
bool collect_line(Sketch *sketch, const Source *source, const char *cursor, Error *error);

bool collect_setting(Sketch *sketch, const char *key, const char *value, Place place, Error *error);

void forget_cells(Sketch *sketch);

bool fail_on_stray(const Sketch *sketch, Error *error, Place place, char symbol);

#endif
