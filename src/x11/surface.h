/* Shows scenes in the window. Only what differs from the last scene is drawn, into a back buffer
 * that then appears all at once. Nothing here waits for the server. */
#ifndef X11_SURFACE_H
#define X11_SURFACE_H

#include "x11/tile_cache.h"

/* A tile as it lies in the back buffer. */
typedef struct {
    Rect rect;
    uint64_t key;
    const Tile *tile; /* only while its scene is being shown */
} Placed;

typedef struct {
    Display *display;
    Window window;
    Drawable back;
    bool has_extension; /* and so `back` is the server's double buffer, not a pixmap */
    TileCache cache;

    bool damaged; /* the server has lost the picture */
    int width, height;
    uint64_t theme_key;
    Placed *placed; /* in order of position */
    size_t placed_count;
} Surface;

void surface_open(Surface *surface, Display *display, Window window);
void surface_close(Surface *surface);

void surface_show(Surface *surface, const Scene *scene);

#endif
