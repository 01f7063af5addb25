#include "x11/surface.h"

#include "base/memory.h"

#include <X11/extensions/Xdbe.h>
#include <stdlib.h>

/* The extension may be there and still not serve the window's visual. */
static bool can_double_buffer(Display *display, Window window, const Visual *visual)
{
    int major = 0, minor = 0, screens = 1;
    if (!XdbeQueryExtension(display, &major, &minor))
        return false;
    XdbeScreenVisualInfo *info = XdbeGetVisualInfo(display, &window, &screens);
    bool found = false;
    for (int i = 0; info && i < info->count; i++)
        found |= info->visinfo[i].visual == visual->visualid;
    if (info)
        XdbeFreeVisualInfo(info);
    return found;
}

void surface_open(Surface *surface, Display *display, Window window)
{
    surface->display = display;
    surface->window = window;
    surface->cache.palette = palette_new(display);
    surface->cache.gc =
        XCreateGC(display, window, GCGraphicsExposures, &(XGCValues){.graphics_exposures = False});
    surface->has_extension = can_double_buffer(display, window, surface->cache.palette.visual);
    if (surface->has_extension)
        surface->back = XdbeAllocateBackBufferName(display, window, XdbeCopied);
}

/* The pixmaps go with the connection. */
void surface_close(Surface *surface)
{
    XFreeGC(surface->display, surface->cache.gc);
    palette_free(&surface->cache.palette);
    free(surface->placed);
}

static int by_position(const void *a, const void *b)
{
    const Rect *first = &((const Placed *)a)->rect, *second = &((const Placed *)b)->rect;
    if (first->y != second->y)
        return first->y - second->y;
    if (first->x != second->x)
        return first->x - second->x;
    return first->width != second->width ? first->width - second->width
                                         : first->height - second->height;
}

static void wipe(const Surface *surface, Rect rect)
{
    XFillRectangle(surface->display, surface->back, surface->cache.gc, rect.x, rect.y,
                   (unsigned)rect.width, (unsigned)rect.height);
}

static bool is_resized(const Surface *surface, const Scene *scene)
{
    return scene->width != surface->width || scene->height != surface->height;
}

static void start_afresh(Surface *surface, const Scene *scene)
{
    Display *display = surface->display;
    if (!surface->has_extension && is_resized(surface, scene)) {
        if (surface->back)
            XFreePixmap(display, surface->back);
        surface->back =
            XCreatePixmap(display, surface->window, (unsigned)scene->width, (unsigned)scene->height,
                          (unsigned)surface->cache.palette.depth);
    }
    const unsigned long background =
        palette_pixel(&surface->cache.palette, scene->theme.of[ROLE_BACKGROUND]);
    XSetWindowBackground(display, surface->window, background);
    XSetForeground(display, surface->cache.gc, background);
    wipe(surface, (Rect){0, 0, scene->width, scene->height});

    surface->damaged = false;
    surface->width = scene->width;
    surface->height = scene->height;
    surface->theme_key = scene->theme_key;
    surface->placed_count = 0;
}

/* Wipes the old tiles that nothing replaces, and forgets the `tile` of new ones already there.
 * Returns whether it wiped any. */
static bool compare(const Surface *surface, Placed *next, size_t count)
{
    bool wiped = false;
    Placed *candidate = next;
    for (size_t i = 0; i < surface->placed_count; i++) {
        const Placed *old = &surface->placed[i];
        while (candidate < next + count && by_position(candidate, old) < 0)
            candidate++;
        if (candidate == next + count || by_position(candidate, old) != 0) {
            wipe(surface, old->rect);
            wiped = true;
        } else if (candidate->key == old->key) {
            candidate->tile = NULL;
        }
    }
    return wiped;
}

void surface_show(Surface *surface, const Scene *scene)
{
    Placed *next = allocate(scene->tile_count, sizeof *next);
    for (size_t i = 0; i < scene->tile_count; i++) {
        const Tile *tile = &scene->tiles[i];
        next[i] = (Placed){tile_rect(tile), tile->key, tile};
    }
    qsort(next, scene->tile_count, sizeof *next, by_position);

    if (surface->damaged || is_resized(surface, scene) || scene->theme_key != surface->theme_key)
        start_afresh(surface, scene);
    bool changed = compare(surface, next, scene->tile_count);
    for (const Placed *placed = next; placed < next + scene->tile_count; placed++) {
        if (!placed->tile)
            continue;
        const Pixmap pixmap = tile_cache_get(&surface->cache, scene, placed->tile);
        XCopyArea(surface->display, pixmap, surface->back, surface->cache.gc, 0, 0,
                  (unsigned)placed->rect.width, (unsigned)placed->rect.height, placed->rect.x,
                  placed->rect.y);
        changed = true;
    }
    free(surface->placed);
    surface->placed = next;
    surface->placed_count = scene->tile_count;

    if (changed && surface->has_extension)
        XdbeSwapBuffers(surface->display, &(XdbeSwapInfo){surface->window, XdbeCopied}, 1);
    else if (changed)
        XCopyArea(surface->display, surface->back, surface->window, surface->cache.gc, 0, 0,
                  (unsigned)scene->width, (unsigned)scene->height, 0, 0);
}
