#include "engine/world/ray.h"

#include "engine/world/stage.h"
#include "formats/geometry/tolerance.h"

enum { MOST_CROSSINGS = 4096 };

/* How far from a face a ray stops, and how near its goal it must end. */
#define CLEARANCE (1.0 / 16)

typedef struct Exit {
    double share;     /* of the segment that is in the cell; 1 if it ends there */
    const Gate *gate; /* NULL if it meets solid face */
} Exit;

static const Gate *find_gate(const SceneryFace *face, Vec3 point) {
    for (const Gate *gate = face->gates; gate < face->gates + face->gate_count; gate++) {
        int bound = 0;
        while (bound < gate->bound_count && plane_distance(gate->bounds[bound], point) >= 0)
            bound++;
        if (bound == gate->bound_count)
            return gate;
    }
    return NULL;
}

/* Walls that carry on in a straight line share a plane, so their ends tell them apart. */
static int wall_at(const Scenery *scenery, int wall, Vec2 point) {
    for (int steps = 0; steps < scenery->wall_count; steps++) {
        Vec2 side = vec2_subtract(scenery->corners[wall + 1], scenery->corners[wall]);
        double along = vec2_dot(vec2_subtract(point, scenery->corners[wall]), side);
        int step = (along > vec2_dot(side, side)) - (along < 0);
        int next = (wall + step + scenery->wall_count) % scenery->wall_count;
        if (step == 0 ||
            vec3_dot(scenery->faces[next].plane.normal, scenery->faces[wall].plane.normal) < 0.999)
            break;
        wall = next;
    }
    return wall;
}

static Exit find_exit(const Scenery *scenery, Vec3 from, Vec3 to) {
    Exit exit = {.share = 1};
    int found = -1;
    for (int face = 0; face < scenery->face_count; face++) {
        double end = plane_distance(scenery->faces[face].plane, to);
        if (end >= -TOLERANCE_ROUNDING)
            continue;
        double start = plane_distance(scenery->faces[face].plane, from);
        if (start > end && start < exit.share * (start - end)) {
            exit.share = start / (start - end);
            found = face;
        }
    }
    if (found < 0)
        return exit;
    exit.share = MAX(exit.share, 0);
    Vec3 point = vec3_between(from, to, exit.share);
    if (found < scenery->wall_count)
        found = wall_at(scenery, found, vec3_to_plan(point));
    exit.gate = find_gate(&scenery->faces[found], point);
    return exit;
}

Spot ray_advance(World *world, Spot start, Vec3 goal) {
    Spot spot = start;
    for (int crossings = 0; crossings < MOST_CROSSINGS; crossings++) {
        Exit exit = find_exit(world_scenery(world, spot.cell->index), spot.at, goal);
        if (exit.share == 1)
            return (Spot){spot.cell, goal};
        if (!exit.gate || exit.gate->kind != PORTAL_NORMAL) {
            double share = exit.share - CLEARANCE / vec3_distance(spot.at, goal);
            return (Spot){spot.cell, vec3_between(spot.at, goal, MAX(share, 0))};
        }
        spot = (Spot){exit.gate->opening->target, vec3_between(spot.at, goal, exit.share)};
    }
    return start;
}

bool ray_is_clear(World *world, const Glow *glow, Spot spot) {
    const Cell *cell = glow->home;
    Vec3 from = glow->light->at;
    Vec3 to = glow->warps > 0 ? transform_point(&glow->to_home, spot.at) : spot.at;
    for (int crossings = 0; crossings < MOST_CROSSINGS; crossings++) {
        const Scenery *scenery = world_scenery(world, cell->index);
        Exit exit = find_exit(scenery, from, to);
        if (exit.share < 1 && (!exit.gate || exit.gate->kind == PORTAL_TELEPORTER))
            return false;
        Vec3 end = vec3_between(from, to, exit.share);
        if (scenery->objects && bsp_blocks(scenery->objects, from, end))
            return false;
        /* Sectors may overlap, so the right point is not enough; but a seam is in both. */
        if (!exit.gate)
            return vec3_distance(to, spot.at) < CLEARANCE &&
                   (cell == spot.cell || solid_depth(cell->solid, to) < TOLERANCE_ON);
        const Opening *opening = exit.gate->opening;
        bool moves = exit.gate->kind != PORTAL_NORMAL;
        cell = opening->target;
        from = moves ? transform_point(&opening->transform, end) : end;
        to = moves ? transform_point(&opening->transform, to) : to;
    }
    return false;
}
