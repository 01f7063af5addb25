/* Titles and remarks around the data. The danger is a damaged row that passes for one, so a line
 * must look like prose on its own, and again once the data is known. */
#ifndef TEXT_PROSE_H
#define TEXT_PROSE_H

#include "text/sketch.h"

/* Passes over the source's line, whose first stray symbol is at `stray`, or refuses it. */
bool prose_pass_over(Sketch *sketch, const Source *source, const char *stray, Error *error);

/* When all has been read: refuses prose that was a row or a list of names after all. */
bool prose_check(const Sketch *sketch, Error *error);

#endif
