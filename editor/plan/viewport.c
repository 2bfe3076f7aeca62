#include "editor/plan/viewport.h"

#include "formats/map/limits.h"

static const double LEAST_ZOOM = 1.0 / 4096;
static const double MOST_ZOOM = 64;
static const double FRAMED_SHARE = 0.86; /* of the view, which leaves a margin */

Box2 viewport_bounds(const PlanViewport *viewport) {
    return (Box2){viewport_to_plan(viewport, (Vec2){0, viewport->size.y}),
                  viewport_to_plan(viewport, (Vec2){viewport->size.x, 0})};
}

void viewport_pin(PlanViewport *viewport, Vec2 point, Vec2 pixel) {
    Vec2 centre =
        vec2_add(viewport->centre, vec2_subtract(point, viewport_to_plan(viewport, pixel)));
    viewport->centre = (Vec2){CLAMP(centre.x, -LIMIT_COORDINATE, LIMIT_COORDINATE),
                              CLAMP(centre.y, -LIMIT_COORDINATE, LIMIT_COORDINATE)};
}

void viewport_zoom_at(PlanViewport *viewport, Vec2 pixel, double factor) {
    Vec2 point = viewport_to_plan(viewport, pixel);
    viewport->zoom = CLAMP(viewport->zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    viewport_pin(viewport, point, pixel);
}

void viewport_frame(PlanViewport *viewport, Box2 box, double closest_zoom) {
    if (box2_is_empty(box)) {
        *viewport = (PlanViewport){.zoom = 1, .size = viewport->size};
        return;
    }
    Vec2 extent = vec2_subtract(box.high, box.low);
    double fit = FRAMED_SHARE *
                 fmin(viewport->size.x / fmax(extent.x, 1), viewport->size.y / fmax(extent.y, 1));
    viewport->centre = vec2_between(box.low, box.high, 0.5);
    viewport->zoom = CLAMP(fit, LEAST_ZOOM, closest_zoom);
}
