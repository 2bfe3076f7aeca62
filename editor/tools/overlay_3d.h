/* What a tool shows over the 3D view, as a list of marks, so that tools need no drawing code. */
#pragma once

#include "editor/edit/geometry/faces.h"
#include "editor/tools/overlay.h"
#include "formats/geometry/polygon.h"

enum { MARK_3D_HANDLE_PIXELS = 7 }; /* a handle's radius */

/* The first two show wherever the thing does, in mirrors too, and are hidden by walls. The rest are
 * drawn once, in front of everything. */
typedef enum {
    MARK_3D_ITEM,    /* outlines `item` */
    MARK_3D_FACE,    /* tints and outlines `face` of `item`, a sector or an object */
    MARK_3D_LINE,    /* from `start` to `end` */
    MARK_3D_GUIDE,   /* the same, thin and dashed */
    MARK_3D_ARROW,   /* the same, with a head at `end` */
    MARK_3D_POLYGON, /* tints and outlines the first `corner_count` of `corners` */
    MARK_3D_CIRCLE,  /* of `radius` round `start`, across the direction `end` */
    MARK_3D_HANDLE,  /* a square at `start` */
    MARK_3D_KNOB,    /* a disc at `start` */
    MARK_3D_TARGET,  /* a ring round `start` */
    MARK_3D_LABEL,   /* `text` beside `start` */
} Mark3dKind;

typedef struct Mark3d {
    Mark3dKind kind;
    ColourRole role;
    Vec3 start, end;
    double radius;
    Vec3 corners[8];
    int corner_count;
    Item item; /* borrowed */
    FaceName face;
    Interval band; /* the heights that all faces of its colour are cut to, unless they are equal */
    char text[64];
    /* Which image of the points is meant: that of `sector` if it is set, as view3d_find_image()
     * chooses; or else `to_view`; or, if that is left zero, the one that the pointer is in. */
    const char *sector;
    Transform to_view;
} Mark3d;

/* An overlay is a GArray of Mark3ds. */
static inline void overlay_3d_add(GArray *overlay, Mark3d mark) {
    g_array_append_val(overlay, mark);
}
