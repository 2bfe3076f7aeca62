/* The scenes that each press on one limit of the renderer. */
#include "sample-maps/scenes/scene_parts.h"

#include "sample-maps/scenes/random_parts.h"

static const SceneLook hall_look = {"ashlar", "chequer", "plaster"};
static const SceneLook object_looks[] = {{"floorboards", "floorboards", "floorboards"},
                                         {"brick", "brick", "flagstones"},
                                         {"damask-green", "plaster", "floorboards"}};

Map *scene_corridor(int sectors) {
    /* Short bays in a wide tunnel, so that the last one still covers pixels. */
    const double bay = 2, half = 1024;
    Map *map = scene_new("Corridor", (Vec3){-32, 0, 0}, 0);
    for (int i = 0; i < sectors; i++) {
        Box3 box = {{i > 0 ? i * bay : -64, -half, 0}, {(i + 1) * bay, half, half}};
        scene_add_sector(map, scene_box(box, i / 256 % 2 ? object_looks[1] : hall_look), 255);
        if (i > 0)
            scene_link(map, i - 1, WALL_EAST, i);
    }
    return map;
}

Map *scene_objects(int objects) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double half = 64 + 32 * ceil(sqrt(objects));
    Map *map = scene_new("Objects", (Vec3){-half - 64, 0, 0}, 0);
    Box3 hall = {{-half - 128, -half, 0}, {half, half, 320}};
    scene_add_sector(map, scene_box(hall, hall_look), 255);
    for (int i = 0; i < objects; i++) {
        Vec2 middle = random_vec2(random, half - 32);
        double height = g_rand_double_range(random, 8, 48),
               radius = g_rand_double_range(random, 6, 20);
        double z = random_chance(random, 0.6) ? 0 : g_rand_double_range(random, 0, 256);
        Shape shape = scene_box((Box3){{0, 0, z}, {1, 1, z + height}}, object_looks[i % 3]);
        Vec2 spoke = vec2_scale(vec2_from_degrees(g_rand_double_range(random, 0, 90)), radius);
        for (int corner = 0; corner < 4; corner++, spoke = vec2_left(spoke))
            shape.outline.items[corner] = vec2_add(middle, spoke);
        scene_add_object(map, 0, shape);
    }
    return map;
}

Map *scene_mirrors(int walls) {
    static const int order[] = {WALL_EAST, WALL_WEST, WALL_NORTH, WALL_SOUTH};
    Map *map = scene_new("Mirrors", (Vec3){-64, -16, 0}, 5);
    scene_add_sector(map, scene_box((Box3){{-160, -160, 0}, {160, 160, 144}}, hall_look), 255);
    for (int i = 0; i < MIN(walls, 4); i++) {
        FaceName face = {FACE_WALL, order[i]};
        g_autoptr(Portal) mirror = scene_new_portal(map, PORTAL_MIRROR, 0, face);
        map_put(map, mirror);
    }
    for (int i = 0; i < 3; i++) {
        Vec2 at = vec2_scale(vec2_from_degrees(45 + 90 * i), 128);
        Box3 pillar = {{at.x - 8, at.y - 8, 0}, {at.x + 8, at.y + 8, 144}};
        scene_add_object(map, 0, scene_box(pillar, object_looks[i]));
    }
    return map;
}

static void add_loop(Map *map, FaceName from, FaceName to, Vec2 middle, double half) {
    g_autoptr(Portal) portal = scene_new_portal(map, PORTAL_NON_EUCLIDEAN, 0, from);
    portal->to = (PortalEnd){.sector = g_strdup(portal->from.sector), .face = to};
    Vec2 corners[] = {{middle.x - half, middle.y - half},
                      {middle.x + half, middle.y - half},
                      {middle.x + half, middle.y + half},
                      {middle.x - half, middle.y + half}};
    portal->has_window = true;
    portal->window = (Outline){g_memdup2(corners, sizeof corners), 4};
    map_put(map, portal);
}

Map *scene_lattice(int windows) {
    const double side = 256, pitch = side / windows;
    Map *map = scene_new("Lattice", (Vec3){100, 110, 64}, 20);
    scene_add_sector(map, scene_box((Box3){{0, 0, 0}, {side, side, side}}, hall_look), 255);
    for (int row = 0; row < windows; row++) {
        for (int column = 0; column < windows; column++) {
            Vec2 middle = {(column + 0.5) * pitch - side / 2, (row + 0.5) * pitch};
            for (int wall = WALL_SOUTH; wall <= WALL_EAST; wall++) {
                add_loop(map, (FaceName){FACE_WALL, wall}, (FaceName){FACE_WALL, wall + 2}, middle,
                         pitch * 0.42);
            }
            middle.y -= side / 2;
            add_loop(map, (FaceName){FACE_FLOOR, 0}, (FaceName){FACE_CEILING, 0}, middle,
                     pitch * 0.42);
        }
    }
    return map;
}
