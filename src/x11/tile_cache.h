/* Tiles that the server already has, as pixmaps. When it is full, the longest unused go. */
#ifndef X11_TILE_CACHE_H
#define X11_TILE_CACHE_H

#include "ui/scene.h"
#include "x11/pixels.h"

enum { MAX_CACHED_TILES = 1024 };

typedef struct {
    uint64_t key, last_use;
    Pixmap pixmap;
    size_t pixels;
} CachedTile;

typedef struct {
    Palette palette;
    GC gc;
    CachedTile tiles[MAX_CACHED_TILES];
    size_t count, pixels;
    uint64_t uses;
} TileCache;

/* Paints and sends the tile first if the server does not have it. */
Pixmap tile_cache_get(TileCache *cache, const Scene *scene, const Tile *tile);

#endif
