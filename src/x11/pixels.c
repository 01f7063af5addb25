#include "x11/pixels.h"

#include "base/memory.h"
#include "gf2/bits.h"

#include <X11/Xutil.h>
#include <limits.h>
#include <stdlib.h>

enum { NEAR_ENOUGH = 14 * 14 }; /* a squared distance, at which a game needs about 100 cells */

enum { COARSE_BITS = 5 };

Palette palette_new(Display *display)
{
    const int screen = DefaultScreen(display);
    Palette palette = {display, DefaultVisual(display, screen), DefaultDepth(display, screen),
                       DefaultColormap(display, screen)};
    if (palette.visual->class == TrueColor)
        return palette;

    palette.nearest = allocate(1 << (3 * COARSE_BITS), 1);
    palette.colours[1] = WHITE; /* these two exist however full the map is */
    palette.cells[0] = BlackPixel(display, screen);
    palette.cells[1] = WhitePixel(display, screen);
    palette.cell_count = 2;
    return palette;
}

void palette_free(Palette *palette)
{
    free(palette->nearest);
}

static int channel(Colour colour, int index)
{
    return (int)(colour >> (16 - 8 * index) & 0xFF);
}

static int nearest_cell(const Palette *palette, Colour colour, int *distance)
{
    int nearest = 0;
    *distance = INT_MAX;
    for (int cell = 0; cell < palette->cell_count; cell++) {
        int sum = 0;
        for (int i = 0; i < 3; i++) {
            const int difference = channel(colour, i) - channel(palette->colours[cell], i);
            sum += difference * difference;
        }
        if (sum < *distance) {
            *distance = sum;
            nearest = cell;
        }
    }
    return nearest;
}

static int find_cell(Palette *palette, Colour colour)
{
    int distance = 0;
    const int nearest = nearest_cell(palette, colour, &distance);
    if (distance <= NEAR_ENOUGH || palette->map_is_full || palette->cell_count == MAX_CELLS - 1)
        return nearest;

    XColor wanted = {.red = (unsigned short)(channel(colour, 0) * 257),
                     .green = (unsigned short)(channel(colour, 1) * 257),
                     .blue = (unsigned short)(channel(colour, 2) * 257)};
    palette->map_is_full = !XAllocColor(palette->display, palette->map, &wanted);
    if (palette->map_is_full)
        return nearest;
    palette->colours[palette->cell_count] = colour;
    palette->cells[palette->cell_count] = wanted.pixel;
    return palette->cell_count++;
}

static unsigned long scale_to_mask(int value, unsigned long mask)
{
    const int shift = word_lowest(mask);
    const unsigned long scaled = ((unsigned long)value * (mask >> shift) + 127) / 255;
    return scaled << shift;
}

/* Into Palette's `nearest`. */
static int coarse_index(Colour colour)
{
    int index = 0;
    for (int i = 0; i < 3; i++)
        index = index << COARSE_BITS | channel(colour, i) >> (8 - COARSE_BITS);
    return index;
}

unsigned long palette_pixel(Palette *palette, Colour colour)
{
    const Visual *visual = palette->visual;
    if (!palette->nearest)
        return scale_to_mask(channel(colour, 0), visual->red_mask) |
               scale_to_mask(channel(colour, 1), visual->green_mask) |
               scale_to_mask(channel(colour, 2), visual->blue_mask);

    uint8_t *known = &palette->nearest[coarse_index(colour)];
    if (!*known)
        *known = (uint8_t)(1 + find_cell(palette, colour));
    return palette->cells[*known - 1];
}

void palette_fill(Palette *palette, const Canvas *canvas, XImage *image)
{
    const Colour *next = canvas->pixels;
    Colour last = *next;
    unsigned long pixel = palette_pixel(palette, last);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++, next++) {
            if (*next != last) {
                last = *next;
                pixel = palette_pixel(palette, last);
            }
            XPutPixel(image, x, y, pixel);
        }
    }
}

void palette_send(Palette *palette, const Canvas *canvas, Drawable drawable, GC gc)
{
    const unsigned width = (unsigned)canvas->width, height = (unsigned)canvas->height;
    XImage *image = XCreateImage(palette->display, palette->visual, (unsigned)palette->depth,
                                 ZPixmap, 0, NULL, width, height, 32, 0);
    if (!image)
        out_of_memory();
    image->data = allocate(height, (size_t)image->bytes_per_line);
    palette_fill(palette, canvas, image);
    XPutImage(palette->display, drawable, gc, image, 0, 0, 0, 0, width, height);
    XDestroyImage(image);
}
