/* What convex things in space cover on the plan. */
#pragma once

#include "formats/geometry/outline.h"
#include "formats/geometry/polygon.h"

/* A straight line on the plan. */
typedef struct PlanLine {
    Vec2 start, end;
} PlanLine;

/* Appends the polygon's corners to an array of Vec2s. */
void footprint_add(GArray *points, const Polygon *polygon);

/* The convex hull of the points, which it sorts, counter-clockwise. Free its items. */
Outline footprint_outline(GArray *points);
