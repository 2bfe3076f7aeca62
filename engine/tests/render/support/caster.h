/* A slow ray caster that works from the records and the format's rules alone. It shares no geometry
 * with the engine, so that the two can check each other. The map must have no errors. */
#pragma once

#include "formats/geometry/transform.h"
#include "formats/map/map.h"

typedef struct Caster Caster;

/* `poses` is NULL, or leads from the ids of movers to Transforms. The map must outlive the caster.
 */
Caster *caster_new(const Map *map, GHashTable *poses);
void caster_free(Caster *caster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Caster, caster_free)

/* What a line of sight gives where it ends on the built-in pattern, which the format leaves open.
 */
#define CASTER_ANY_COLOUR 0xff000000U

typedef struct Sight {
    Colour colour;          /* unlit */
    const Surface *surface; /* of the face, the band or the veil where the line of sight ends */
} Sight;

/* What is seen from a point of a sector in a direction, at a time. */
Sight caster_cast(const Caster *caster, const char *sector, Vec3 from, Vec3 direction,
                  double seconds);
