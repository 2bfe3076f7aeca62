/* The nearest palette colour in Oklab, with a memory of recent answers. For one thread. */
#pragma once

#include "formats/convert/oklab_search.h"

enum { MATCHER_MEMORY_BITS = 16 };

typedef struct Match {
    uint32_t colour : 24, index : 8;
    float distance;
} Match;

typedef struct Matcher {
    const Palette *palette;
    OklabTable table;
    OklabSearch search;
    Match memory[1 << MATCHER_MEMORY_BITS];
} Matcher;

/* Borrows the palette. Free it with g_free(). */
Matcher *matcher_new(const Palette *palette);

/* Searches without the memory. */
Match matcher_search(const Matcher *matcher, Colour colour);

static inline Match matcher_find(Matcher *matcher, Colour colour) {
    Match *slot = &matcher->memory[colour * 0x9e3779b1u >> (32 - MATCHER_MEMORY_BITS)];
    if (slot->colour != colour) {
        *slot = matcher_search(matcher, colour);
    }
    return *slot;
}
