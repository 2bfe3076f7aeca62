#include "engine/world/light_rays.h"

#include "engine/world/cache.h"
#include "formats/geometry/tolerance.h"

enum { MOST_CROSSINGS = 4096 };

/* How far from a face a ray stops, and how near its goal it must end. */
#define CLEARANCE (1.0 / 16)

/* `data` gets where the ray came into its last cell. */
static bool cross_normal_portal(Ray *ray, void *data) {
    const Opening *opening = ray_find_opening(ray, NULL, NULL);
    if (!opening || opening->portal->kind != PORTAL_NORMAL)
        return false;
    *(Vec3 *)data = ray->at;
    ray_cross(ray, opening);
    return true;
}

Position position_advance(Position start, Vec3 goal) {
    static const RayRules rules = {NULL, cross_normal_portal, MOST_CROSSINGS};
    Ray ray = {start.cell, start.at, .way = vec3_subtract(goal, start.at)};
    Vec3 entry = start.at;
    if (ray_walk(&ray, &rules, &entry))
        return (Position){ray.cell, goal};
    double share = 1 - CLEARANCE / fmax(vec3_distance(entry, ray.at), CLEARANCE);
    return (Position){ray.cell, vec3_between(entry, ray.at, share)};
}

static bool meets_still_object(const Ray *ray, double share, void *world) {
    const BspNode *objects = world_cached_cell(world, ray->cell->index)->objects;
    return objects && bsp_blocks(objects, ray->at, vec3_add_scaled(ray->at, ray->way, share));
}

static bool cross_as_light(Ray *ray, G_GNUC_UNUSED void *world) {
    const Opening *opening = ray_find_opening(ray, NULL, NULL);
    if (!opening || opening->portal->kind == PORTAL_TELEPORTER)
        return false;
    ray_cross(ray, opening);
    return true;
}

bool light_reaches(World *world, const CellLight *light, Position position) {
    static const RayRules rules = {meets_still_object, cross_as_light, MOST_CROSSINGS};
    Vec3 to = light->recursion > 0 ? transform_point(&light->to_home, position.at) : position.at;
    Ray ray = {light->home, light->light->at, .way = vec3_subtract(to, light->light->at)};
    /* Sectors may overlap, so the right point is not enough; but a seam is in both. */
    return ray_walk(&ray, &rules, world) && vec3_distance(ray.at, position.at) < CLEARANCE &&
           (ray.cell == position.cell || solid_depth(ray.cell->solid, ray.at) < TOLERANCE_ON);
}
