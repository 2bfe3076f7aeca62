/* Makes objects. */
#pragma once

#include "formats/map/draft.h"

typedef enum {
    FORM_BOX,
    FORM_WEDGE,
    FORM_CYLINDER,
    FORM_PYRAMID,
    FORM_CONE,
    FORM_DOME,
} ObjectForm;

typedef struct ObjectOptions {
    ObjectForm form;
    Vec2 start, end; /* opposite corners. A wedge rises towards `end`, along its longer side */
    double height;
    int sides; /* of a round one, from 3 to 64 */
} ObjectOptions;

/* A private object, which takes the shape. If the map lacks the texture, it looks like a wall. */
Object *object_new_in(Draft *draft, const Sector *sector, const char *stem, Shape shape,
                      const char *texture_id);

/* Stands it on the sector's floor. Returns its id, to be freed. */
char *edit_add_object(Draft *draft, const Sector *sector, ObjectOptions plan, GError **error);

/* Scales a private shape about a point, by a positive factor along each axis. */
void shape_stretch(Shape *shape, Vec3 origin, Vec3 factors);
