/* The typeface: the centre line of each character, in hundredths of the font's size, y upwards.
 *
 *     M x y                 lift the pen and move
 *     L x y                 a straight line
 *     C x y x y x y         a cubic curve
 *     A x y rx ry from to   an arc about (x, y), in degrees, joined to the last point
 *     O x y rx ry from to   the same, after lifting the pen
 *     D x y                 a dot, a little heavier than the line */
#ifndef UI_PAINT_GLYPHS_H
#define UI_PAINT_GLYPHS_H

#include "base/basics.h"

enum { CROSSBAR = 27, X_HEIGHT = 48, CAP_HEIGHT = 66, ASCENDER = 71, DESCENDER = -21 };

/* Icons are characters too. */
#define ICON_CHEVRON "⌄"
#define ICON_MENU "≡"
#define ICON_CHECK "✓"
#define ICON_STAR "☆"

typedef struct {
    uint32_t code;
    int8_t before, width, after; /* the space left of the ink, the line's extent, the space right */
    const char *path;
} Glyph;

/* Without any accent. For a character that the typeface lacks, an empty box whose code is
 * REPLACEMENT_CHARACTER. */
const Glyph *glyph_for(uint32_t code);

/* As it stands on a small letter, or NULL. */
const Glyph *accent_for(uint32_t code);

/* What to add to the space between two characters. */
int glyph_kerning(uint32_t left, uint32_t right);

#endif
