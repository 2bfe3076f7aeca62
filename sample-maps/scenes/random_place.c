#include "sample-maps/scenes/random_map.h"

#include "formats/map/solid.h"

enum { MOST_TRIES = 400 };

/* At least how far a point is outside every object. */
static double object_clearance(const Map *map, Vec3 at, double margin) {
    Box2 near = box2_grow((Box2){vec3_to_plan(at), vec3_to_plan(at)}, margin);
    g_autoptr(GPtrArray) objects = map_list_in_box(map, TABLE_OBJECTS, near);
    double clearance = INFINITY;
    for (guint i = 0; i < objects->len; i++) {
        const Object *object = objects->pdata[i];
        g_autoptr(Solid) solid = solid_new(&object->shape, NULL, NULL);
        if (solid)
            clearance = MIN(clearance, -solid_depth(solid, at));
    }
    return clearance;
}

static Vec3 point_in_box(GRand *random, Box3 box) {
    double x = g_rand_double_range(random, box.low.x, box.high.x);
    double y = g_rand_double_range(random, box.low.y, box.high.y);
    return (Vec3){x, y, g_rand_double_range(random, box.low.z, box.high.z)};
}

Place random_map_place(const Map *map, GRand *random, double margin) {
    g_autoptr(GPtrArray) sectors = map_list(map, TABLE_SECTORS);
    Place best = {0};
    double best_room = -INFINITY;
    for (int tries = 0; !best.sector || (tries < MOST_TRIES && best_room < margin); tries++) {
        const Sector *sector = sectors->pdata[g_rand_int_range(random, 0, (int)sectors->len)];
        g_autoptr(Solid) solid = solid_new(&sector->shape, NULL, NULL);
        if (!solid)
            continue;
        Vec3 at = point_in_box(random, solid->bounds);
        double depth = solid_depth(solid, at), clearance = object_clearance(map, at, margin);
        if (depth > 0 && MIN(depth, clearance) > best_room) {
            best = (Place){sector, at};
            best_room = MIN(depth, clearance);
        }
    }
    return best;
}
