/* A texture before and after conversion, tiled and lit, for judging the result. */
#pragma once

#include "formats/convert/report.h"
#include "formats/texture/shades.h"

typedef struct Swatch {
    Image *before;
    IndexedImage *after;
    Shades *shades;
} Swatch;

/* Of an item that was converted into a map, on that palette. Any thread may call it. */
Swatch *swatch_new(const ConvertItem *item, const Palette *palette, GError **error);
void swatch_free(Swatch *swatch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Swatch, swatch_free)

typedef struct SwatchView {
    bool is_after; /* lit within the palette; before, it is lit with no loss */
    int level;     /* up to SHADE_FULL */
    double zoom;   /* pixels a texel */
} SwatchView;

/* Fills the picture, with the corner of four tiles in its middle. Clear texels come out as 0. */
void swatch_draw(const Swatch *swatch, SwatchView view, Image *picture);
