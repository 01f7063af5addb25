/* Our own notation, as we write it:
 *
 *     rules: Wazir 3x2 torus
 *     wire a1: a1 b2
 *     xx.
 *     ..x
 *
 * Each line is one of ours or a row. Rows are x and . or else digits, all of one length, and a
 * slash may part them too. Huge boards and most batches need no more than this. */
#ifndef FORMATS_EXACT_NOTATION_READER_H
#define FORMATS_EXACT_NOTATION_READER_H

#include "formats/sheet.h"

/* False if the text is anything else; the sheet must then begin again. */
bool notation_read(Sheet *sheet);

/* Which of our lines this is, in either case, and its value; or else SET_NOTHING. */
SettingKey notation_line_key(Slice line, Slice *value);

/* Adds it to the settings if it is one of our lines, spelt as we do. */
bool notation_take_line(Sheet *sheet, Slice line);

#endif
