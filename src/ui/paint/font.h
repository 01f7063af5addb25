/* Text in our own stroke font, at any size in pixels. Stems and guidelines are fitted to whole
 * pixels, and every word starts on one, so a word looks the same wherever it stands. */
#ifndef UI_PAINT_FONT_H
#define UI_PAINT_FONT_H

#include "ui/paint/canvas.h"

/* Whether the typeface has every character. */
bool font_can_draw(const char *text);

int font_width(const char *text, int size);

/* Between one word and the next. */
int font_space(int size);

/* No ink goes further above or below the baseline than these. */
int font_ascent(int size);
int font_descent(int size);
int font_height(int size); /* both together */

int font_cap_height(int size);

/* Returns a size at which the text is no wider than `width`. Where shrinking by a third is not
 * enough, a dot takes the place of its end, or of the middle of a name or a numbered title. */
int font_fit(char *text, int size, int width);

/* The ink starts at x, and stands on the top of pixel row `baseline`. */
void font_draw(Canvas *canvas, const char *text, int size, int x, int baseline, Colour colour);

void font_draw_centred(Canvas *canvas, const char *text, int size, double x, double y,
                       Colour colour);

#endif
