/* A texture before and after conversion, tiled and lit, for judging the result. */
#pragma once

#include "formats/convert/report.h"
#include "formats/texture/shades.h"

typedef struct Proof {
    Image *before;
    IndexedImage *after;
    Shades *shades;
} Proof;

/* Of an item that was converted into a map, on that palette. Any thread may call it. */
Proof *proof_new(const ConvertItem *item, const Palette *palette, GError **error);
void proof_free(Proof *proof);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Proof, proof_free)

typedef struct ProofView {
    bool is_after; /* lit within the palette; before, it is lit with no loss */
    int level;     /* up to SHADE_FULL */
    double zoom;   /* pixels a texel */
} ProofView;

/* Fills the picture, with the corner of four tiles in its middle. Clear texels come out as 0. */
void proof_draw(const Proof *proof, ProofView view, Image *picture);
