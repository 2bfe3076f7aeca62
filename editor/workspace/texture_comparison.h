/* A texture before and after conversion, tiled and lit, for judging the result. */
#pragma once

#include "formats/convert/report.h"
#include "formats/texture/shades.h"

typedef struct TextureComparison {
    Image *before;
    IndexedImage *after;
    Shades *shades;
} TextureComparison;

/* Of an item that was converted into a map, on that palette. Any thread may call it. */
TextureComparison *texture_comparison_new(const ConvertItem *item, const Palette *palette,
                                          GError **error);
void texture_comparison_free(TextureComparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextureComparison, texture_comparison_free)

typedef struct ComparisonView {
    bool is_after; /* lit within the palette; before, it is lit with no loss */
    int level;     /* up to SHADE_FULL */
    double zoom;   /* pixels a texel */
} ComparisonView;

/* Fills the picture, with the corner of four tiles in its middle. Clear texels come out as 0. */
void texture_comparison_draw(const TextureComparison *comparison, ComparisonView view,
                             Image *picture);
