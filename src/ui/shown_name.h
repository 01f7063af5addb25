/* The user's names in the window, whose typeface has only Latin letters. */
#ifndef UI_SHOWN_NAME_H
#define UI_SHOWN_NAME_H

#include "rules/rules.h"
#include "ui/paint/look.h"

/* The cell's own name if it can be drawn. Otherwise it is "#3" for the third lamp or button, which
 * can be nobody's name. */
void shown_name(const Rules *rules, Cell cell, char name[CELL_NAME_SIZE]);

/* The same, short enough for a tile. A longer name loses its middle. */
void shown_label(const Rules *rules, Cell cell, char label[LABEL_SIZE]);

#endif
