/* Moves objects, lights and markers in space, and rests them on surfaces. */
#pragma once

#include "editor/edit/reshape/surface_edits.h"
#include "editor/edit/reshape/thing_box.h"
#include "formats/map/space.h"

/* Places an array of things exactly, whatever the floor does. They go into `ground`, or the sectors
 * beside it; with `ground` NULL, beside their own. Refuses the void. */
bool edit_move_things(Draft *draft, const GPtrArray *things, Placement placement,
                      const Sector *ground, GError **error);

/* The height of what is under them: the floor, or the top of another object. */
double things_find_support(const Map *map, const GPtrArray *things);

/* Lowers each thing or group on to that, the lowest first, or lifts it out of the floor. */
bool edit_drop_things(Draft *draft, const Selection *items, GError **error);

/* A light right on a surface would only graze it. */
enum { LIGHT_MARGIN = 16 };

/* How some things sit, which they keep as they go from surface to surface. */
typedef struct Footing {
    ThingBox box;
    double clearance; /* over a floor */
    double margin;    /* from walls and ceilings */
    Vec2 facing;      /* the normal of the wall that they hang on, or zero */
    bool keeps_to_floor;
    Vec3 contact; /* the point of the floor, the wall or the ceiling that they are held by */
} Footing;

/* `things` are in the space's map. */
Footing footing_of(const Space *space, const GPtrArray *things);

/* For things from a clip, whose heights count from the floor. */
Footing footing_of_loose(const Map *map, const GPtrArray *things);

/* What rests them on a surface with their contact at its point, on a grid of `step`, and clear of
 * the room's walls. They are turned first, unless they hang on a wall and so follow the new one. */
Placement footing_rest_on(const Footing *footing, const Space *space, const SurfacePoint *surface,
                          double turn_degrees, double step);
