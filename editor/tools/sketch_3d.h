/* Lets a sketch be made in the 3D view, by giving its tool the pointer as a point of the plan. */
#pragma once

#include "editor/tools/axis_drag.h"

/* The level that the first point was put on. */
typedef struct SketchPlane {
    Sector *ground; /* a reference; NULL if the sketch was begun on the plan */
    double z;
    Vec3 normal;  /* of the face that was pressed on */
    bool is_axis; /* the points go out from that face along `along` */
    AxisDrag along;
    Transform to_view;
} SketchPlane;

/* That of the face under the pointer, with no reference taken; no `ground` if there is none. */
SketchPlane sketch_plane_at(const ToolContext *context, bool leaves_walls);

/* The context as the plan would give it, with the pointer on the plane and a finer grid. */
ToolContext sketch_plane_project(const SketchPlane *plane, const ToolContext *context);

/* Stands new things on the table that they were drawn on, or hangs them from the ceiling. */
void sketch_plane_rest(const SketchPlane *plane, Draft *draft, const Selection *made);

/* Appends an overlay for the plan to one for the 3D view, lying on the plane. */
void sketch_plane_show(const SketchPlane *plane, const GArray *marks, GArray *overlay);
