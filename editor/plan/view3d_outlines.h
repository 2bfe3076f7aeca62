/* Outlines a selection in the 3D view, wherever it shows. The work goes by what is in view, however
 * much is selected. The canvas has a pixel for a unit, with its origin in the middle and Y up. */
#pragma once

#include "editor/edit/geometry/faces.h"
#include "editor/plan/paint.h"

typedef struct OutlineStyle {
    Colour colour;
    double width;  /* in pixels */
    double tint;   /* how strongly single faces are coloured, from 0 to 1 */
    Interval band; /* the heights that faces are cut to, unless they are equal */
} OutlineStyle;

void view3d_outlines_draw(const PlanCanvas *canvas, View3d *view, const Selection *selection,
                          OutlineStyle style);

/* Darkens all of the picture but the faces of the open group, if there is one. */
void view3d_dim_outside_group(const PlanCanvas *canvas, View3d *view);

/* What is nearer than this to the eye's plane cannot be projected. */
#define VIEW3D_NEAR_PLANE ((Plane){{0, 0, 1}, -0.01})

/* From view space to the canvas. */
static inline Vec2 view3d_to_canvas(const View3d *view, Vec3 point) {
    return vec2_scale(vec3_to_plan(point), view3d_focal_length(view) / point.z);
}
