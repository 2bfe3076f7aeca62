/* The nearest palette colour in Oklab, with a cache of recent answers. For one thread. */
#pragma once

#include "formats/convert/oklab_search.h"

enum { MATCHER_CACHE_BITS = 16 };

typedef struct PaletteMatch {
    uint32_t colour : 24, index : 8;
    float distance;
} PaletteMatch;

typedef struct Matcher {
    const Palette *palette;
    OklabTable table;
    OklabSearch search;
    PaletteMatch cache[1 << MATCHER_CACHE_BITS];
} Matcher;

/* Borrows the palette. Free it with g_free(). */
Matcher *matcher_new(const Palette *palette);

/* Searches without the cache. */
PaletteMatch matcher_search(const Matcher *matcher, Colour colour);

static inline PaletteMatch matcher_find(Matcher *matcher, Colour colour) {
    PaletteMatch *slot = &matcher->cache[colour * 0x9e3779b1u >> (32 - MATCHER_CACHE_BITS)];
    if (slot->colour != colour)
        *slot = matcher_search(matcher, colour);
    return *slot;
}
