/* What visibility leaves for filling: windows of pixels, each with the paint that it shows. */
#pragma once

#include "engine/render/visibility/viewpoint.h"
#include "engine/world/stage.h"

typedef struct Stroke {
    struct Stroke *next;
    Patch *window;
    guint64 key;
    const Paint *paint;
    const Viewpoint *viewpoint;
    const Lightmap *lightmap; /* or NULL */
    const Coat *coat;
    bool is_veil;
} Stroke;

enum { STROKES_RECENT_BITS = 9 };

typedef struct Strokes {
    Stroke *solid;    /* share no pixel */
    Stroke *veils;    /* farthest first, to go over the solid ones */
    int most_patches; /* in all their windows */
    /* By key. The pieces of a floor arrive sector by sector, and fill faster once joined. */
    Stroke *recent[1 << STROKES_RECENT_BITS];
    World *world;
    Arena *arena;
    PatchStore *store;
    bool uses_light;
    bool keeps_faces_apart;
} Strokes;

/* Shows a coat in a window, band by band, and uses the window up. */
void strokes_add(Strokes *strokes, Patch *window, const Coat *coat, const Viewpoint *viewpoint);

/* The same for a veil, which must come before anything that is seen through it. */
void strokes_add_veil(Strokes *strokes, Patch *window, const Coat *coat,
                      const Viewpoint *viewpoint);
