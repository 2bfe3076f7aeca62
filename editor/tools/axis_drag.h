/* A drag along one line in the 3D view, with its snapping and its readout. */
#pragma once

#include "editor/edit/reshape/snap_edges.h"
#include "editor/tools/tool.h"

typedef struct AxisDrag {
    Vec3 start, axis;
    double distance; /* so far, snapped */
    bool is_end_on;  /* the line is seen end on, so the pointer drags up and down the screen */
    bool is_aligned; /* with `edge` */
    SnapEdge edge;

    /* As they were at the press. */
    Vec2 pixel;
    double pixel_size, grip;
    bool had_shift;
} AxisDrag;

/* The grid for heights, openings and furniture: a quarter of the plan's. */
double grid_fine_step(const SnapGrid *grid);

/* `axis` has unit length. */
AxisDrag axis_drag_new(const ToolContext *context, Vec3 start, Vec3 axis);

/* Slides the start of an upright drag to the height that is to be snapped. */
void axis_drag_set_height(AxisDrag *drag, double z);

/* How far the pointer has gone, not snapped. */
double axis_drag_measure(const AxisDrag *drag, const ToolContext *context);

/* Sets the distance so that `base` and it add up to whole steps, or with Shift to whole units,
 * unless the pointer is nearly in line with one of the SnapEdges, which may be NULL. Returns
 * whether the distance has changed. */
bool axis_drag_follow(AxisDrag *drag, const ToolContext *context, double base, double step,
                      const GArray *edges);

/* The line, the edge that it is aligned with, and a label such as "Floor 24 (+8)". With `noun` NULL
 * the label has the distance alone. */
void axis_drag_show(const AxisDrag *drag, const ToolContext *context, const char *noun, double base,
                    GArray *overlay);
