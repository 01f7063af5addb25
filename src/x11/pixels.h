/* From our colours to the server's pixel values, on any visual. */
#ifndef X11_PIXELS_H
#define X11_PIXELS_H

#include "ui/paint/canvas.h"

#include <X11/Xlib.h>

enum { MAX_CELLS = 256 };

typedef struct {
    Display *display;
    Visual *visual;
    int depth;

    /* Without TrueColor, cells of the shared colour map are allocated as colours turn up. */
    Colormap map;
    Colour colours[MAX_CELLS];
    unsigned long cells[MAX_CELLS];
    int cell_count;
    bool map_is_full;
    uint8_t *nearest; /* for each colour at five bits a channel: its cell's index plus 1, or 0 */
} Palette;

Palette palette_new(Display *display);
void palette_free(Palette *palette);

unsigned long palette_pixel(Palette *palette, Colour colour);

/* Fills an image of the canvas's size, whatever its depth and byte order. */
void palette_fill(Palette *palette, const Canvas *canvas, XImage *image);

/* Sends the canvas to the top left of a drawable. */
void palette_send(Palette *palette, const Canvas *canvas, Drawable drawable, GC gc);

#endif
