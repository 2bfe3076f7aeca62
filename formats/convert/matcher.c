#include "formats/convert/matcher.h"

#include <math.h>

Matcher *matcher_new(const Palette *palette) {
    Matcher *matcher = g_new0(Matcher, 1);
    matcher->palette = palette;
    oklab_table_init(&matcher->table, 1);
    Oklab points[PALETTE_MOST_COLOURS] = {0};
    for (int index = 0; index < palette->count; index++)
        points[index] = oklab_from_colour(&matcher->table, palette->colours[index]);
    oklab_search_init(&matcher->search, points, palette->count);
    /* An unused slot reads as black, and this is the one slot where black is looked for. */
    matcher->cache[0] = matcher_search(matcher, 0x000000);
    return matcher;
}

PaletteMatch matcher_search(const Matcher *matcher, Colour colour) {
    float distance_squared;
    int index = oklab_search_nearest(&matcher->search, oklab_from_colour(&matcher->table, colour),
                                     &distance_squared);
    return (PaletteMatch){colour, index, sqrtf(distance_squared)};
}
