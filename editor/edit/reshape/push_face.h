/* Pushes, pulls and tilts the faces of rooms and objects. */
#pragma once

#include "editor/edit/geometry/wall.h"
#include "formats/map/draft.h"

/* The pieces of a room over which a sector's floor or ceiling runs on with no step, that sector
 * first, as a new array with a reference to each. A platform is a floor of its own. */
GPtrArray *cap_list_sectors(const Map *map, const Sector *sector, FacePart part);

/* One side of a floor or a ceiling, which can be lifted while the opposite side stays. */
typedef struct CapSide {
    Vec2 outward;
    Vec3 start, end; /* one point if the side is a corner */
    double hinge;    /* where the opposite side is along `outward` */
} CapSide;

enum { CAP_SIDE_COUNT = 4 };

/* These take an array of sectors, or of objects. */

/* Square to their longest outer wall, and in order round them. */
void cap_find_sides(const GPtrArray *records, FacePart part, CapSide sides[CAP_SIDE_COUNT]);

void edit_raise_caps(Draft *draft, const GPtrArray *records, FacePart part, double rise);
void edit_tilt_caps(Draft *draft, const GPtrArray *records, FacePart part, const CapSide *side,
                    double rise);

/* The way out of an object by that face: upright for a top or an underside of one plane. */
Vec3 object_face_axis(const Object *object, FaceName face);

/* Moves the face along that axis. The faces beside it keep their planes. */
bool edit_push_object_face(Draft *draft, const Object *object, FaceName face, double distance,
                           GError **error);
