/* Which part of the plan is in view. Pixels are logical ones, counted from the top left. */
#pragma once

#include "formats/geometry/vector.h"

typedef struct PlanViewport {
    Vec2 centre;
    double zoom; /* pixels a unit */
    Vec2 size;   /* in pixels */
} PlanViewport;

static inline Vec2 viewport_to_screen(const PlanViewport *viewport, Vec2 point) {
    return (Vec2){viewport->size.x / 2 + (point.x - viewport->centre.x) * viewport->zoom,
                  viewport->size.y / 2 - (point.y - viewport->centre.y) * viewport->zoom};
}

static inline Vec2 viewport_to_plan(const PlanViewport *viewport, Vec2 pixel) {
    return (Vec2){viewport->centre.x + (pixel.x - viewport->size.x / 2) / viewport->zoom,
                  viewport->centre.y - (pixel.y - viewport->size.y / 2) / viewport->zoom};
}

Box2 viewport_bounds(const PlanViewport *viewport);

/* Pans so that `point` is at `pixel`. */
void viewport_pin(PlanViewport *viewport, Vec2 point, Vec2 pixel);

/* What is at `pixel` stays there. */
void viewport_zoom_at(PlanViewport *viewport, Vec2 pixel, double factor);

/* Shows the whole box, at no more than `closest_zoom`. An empty box shows the origin. */
void viewport_frame(PlanViewport *viewport, Box2 box, double closest_zoom);
