/* Where surfaces show. A facet is a convex piece of a face that shows one surface: what the
 * openings leave of one band of a wall, say, or a veil. They are worked out from the map alone, so
 * they can be asked for in the middle of a draft. */
#pragma once

#include "formats/map/map.h"
#include "formats/map/opening.h"

/* It lasts as long as its FacetCache. */
typedef struct Facet {
    const Record *record; /* a sector, an object, or a portal for its veil */
    const Record *owner;  /* whose face it is on: the same, or the sector that a veil hangs in */
    FaceName face;
    int band;        /* -1 for the face's own surface */
    bool is_back;    /* a veil, from its portal's `to` side */
    Vec3 normal;     /* to the viewer's side */
    Polygon polygon; /* wound about the normal; empty for a face that is all open */
    Box3 bounds;
} Facet;

/* `record` is the facet's, or a later version. The surface may be altered only in a private one. */
Surface *facet_surface_in(const Facet *facet, const void *record);

static inline const Surface *facet_surface(const Facet *facet) {
    return facet_surface_in(facet, facet->record);
}

/* The height at which its band starts, or minus infinity. */
double facet_band_start(const Facet *facet);

/* The texel that `surface` would put at a point of the facet, not wrapped. */
Vec2 facet_texel(const Facet *facet, const Surface *surface, Vec3 point);

/* Sets the offset of `surface` so that this texel is at that point. */
void facet_pin_texel(const Facet *facet, Surface *surface, Vec3 point, Vec2 texel);

/* Keeps each record as it was when first asked about. Counted by references. */
typedef struct FacetCache FacetCache;

FacetCache *facet_cache_new(const Map *map);
FacetCache *facet_cache_ref(FacetCache *cache);
void facet_cache_unref(FacetCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FacetCache, facet_cache_unref)

const Map *facet_cache_map(const FacetCache *cache);

/* The Facets of an object, or of a sector with its veils. A faulty shape has none. */
const GArray *facet_cache_facets(FacetCache *cache, const Record *record);

/* A sector's Openings, but for their cells. */
const GArray *facet_cache_openings(FacetCache *cache, const Record *record);

/* Of the facets of `record` on that face of `owner`, the one nearest to a point, or with NULL the
 * largest. NULL if none shows. */
const Facet *facet_cache_find(FacetCache *cache, const Record *owner, const Record *record,
                              FaceName face, const Vec3 *point);
