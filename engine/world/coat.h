/* A face's surfaces, with all that does not depend on the view worked out. */
#pragma once

#include "engine/world/arena.h"
#include "engine/world/swatches.h"
#include "formats/map/space.h"

typedef struct LightSite LightSite;

static inline guint64 key_mix(guint64 key, double number) {
    guint64 bits = 0;
    number += 0.0; /* turns -0 into 0 */
    memcpy(&bits, &number, sizeof bits);
    key = (key ^ bits) * 0x9e3779b97f4a7c15U;
    return key ^ key >> 29;
}

/* One surface on one plane. */
typedef struct Paint {
    guint64 key; /* paints with one key give the same pixels, so their spans may be joined */
    Plane plane; /* its normal points to the viewer */
    TexelMapping mapping;
    Vec2 scale, scroll;
    Swatch *swatch;
    float light; /* 0 to 1 */
    bool sky, bright;
    double above; /* a band's height */
} Paint;

typedef struct Coat {
    const Paint *paints; /* the face's own, then its bands; one with no swatch draws nothing */
    int count;
    LightSite *site;          /* NULL if no point light is near */
    guint32 cell_index, face; /* tell faces apart when edges are shown */
} Coat;

/* What the coats of one cell have in common. */
typedef struct CoatMaker {
    Arena *arena;
    Swatches *swatches;
    const Cell *cell;
} CoatMaker;

/* `plane` faces the viewer. In a veil, a surface with no texture is nothing, not a pattern. */
Coat coat_make(const CoatMaker *maker, const Surface *surface, FacePart part, Plane plane,
               bool is_veil);

/* One flat colour, shaded a little by the way that the plane faces. */
Coat coat_make_plain(const CoatMaker *maker, Colour colour, Plane plane);
