#include "x11/tile_cache.h"

static const size_t MAX_CACHED_PIXELS = (size_t)12 << 20;

static void evict_oldest(TileCache *cache)
{
    CachedTile *oldest = cache->tiles;
    for (CachedTile *tile = cache->tiles; tile < cache->tiles + cache->count; tile++)
        if (tile->last_use < oldest->last_use)
            oldest = tile;
    XFreePixmap(cache->palette.display, oldest->pixmap);
    cache->pixels -= oldest->pixels;
    *oldest = cache->tiles[--cache->count];
}

Pixmap tile_cache_get(TileCache *cache, const Scene *scene, const Tile *tile)
{
    for (size_t i = cache->count; i > 0; i--) {
        CachedTile *cached = &cache->tiles[i - 1];
        if (cached->key != tile->key)
            continue;
        cached->last_use = ++cache->uses;
        return cached->pixmap;
    }

    Display *display = cache->palette.display;
    const size_t pixels = (size_t)tile->look.width * (size_t)tile->look.height;
    while (cache->count == MAX_CACHED_TILES ||
           (cache->count > 0 && cache->pixels + pixels > MAX_CACHED_PIXELS))
        evict_oldest(cache);

    const Pixmap pixmap =
        XCreatePixmap(display, DefaultRootWindow(display), (unsigned)tile->look.width,
                      (unsigned)tile->look.height, (unsigned)cache->palette.depth);
    Canvas canvas = scene_paint(scene, tile);
    palette_send(&cache->palette, &canvas, pixmap, cache->gc);
    canvas_free(&canvas);
    cache->tiles[cache->count++] = (CachedTile){tile->key, ++cache->uses, pixmap, pixels};
    cache->pixels += pixels;
    return pixmap;
}
