/* What the drawings of grids and of shapes share. All of it goes to standard output. */
#ifndef FORMATS_WRITE_SVG_PEN_H
#define FORMATS_WRITE_SVG_PEN_H

#include "base/basics.h"

#define INK "#1a1a1a"
#define FAINT_INK "#666"

enum { LAMP_RGB = 0xF5B83D, INK_RGB = 0x1A1A1A };

typedef struct {
    char text[8];
} Shade;

/* Each state from 1 up is a step further from white towards the colour. */
Shade pen_shade(uint32_t rgb, int state, int states);

/* Whatever is in it stays text. */
void pen_escape(const char *text);

/* These are centred on the point. A style is "", or attributes with a blank before each. */
void pen_circle(double x, double y, double radius, const char *style);
void pen_diamond(double x, double y, double radius, const char *style);
void pen_text(double x, double y, double size, const char *ink, const char *text);
void pen_number(double x, double y, double size, const char *ink, int number);

#endif
