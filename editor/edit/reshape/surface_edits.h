/* Edits to the face that is pointed at in a view of the map. The pieces of a room act as one. */
#pragma once

#include "formats/map/draft.h"

/* A point on a face. */
typedef struct SurfacePoint {
    const Record *record; /* a sector, an object, or a portal for its veil */
    const Sector *sector; /* where it is seen */
    FaceName face;        /* of the record, or the sector's that a veil hangs on */
    Vec3 at, normal;
} SurfacePoint;

/* What shows there: on a wall, the band. NULL if the record has no such face or veil. */
const Surface *surface_at_point(const SurfacePoint *surface_point);

/* Gives it all of `model` but the bands. With `everywhere`, the same goes for all the room's
 * walls, floors or ceilings, or the whole object. */
void edit_paste_surface(Draft *draft, const SurfacePoint *surface_point, const Surface *model,
                        bool everywhere);

/* Slides the picture by that many texels, along whichever of its axes is nearest to `way`. */
void edit_nudge_texture(Draft *draft, const SurfacePoint *surface_point, Vec3 way, double texels);

/* What edit_raise_face() has moved. */
typedef struct RaiseResult {
    FacePart part; /* FACE_WALL for a whole object */
    double level;
} RaiseResult;

/* Raises a room's floor or ceiling; for a step or a lintel, that of the room behind it. On an
 * object it raises the top or the underside, and from the side all of it. */
bool edit_raise_face(Draft *draft, const SurfacePoint *surface_point, double by,
                     RaiseResult *raised, GError **error);
