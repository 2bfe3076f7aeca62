#include "sample-maps/scenes/heavy.h"

#include "formats/map/limits.h"
#include "sample-maps/scenes/random_parts.h"
#include "sample-maps/scenes/scene_parts.h"

enum { HALL_HEIGHT = 128, PILE_SIDES = 6, OBJECTS_IN_A_PILE = 100 };

static const SceneLook hall_look = {"ashlar", "chequer", "plaster"};
static const SceneLook object_looks[] = {{"floorboards", "floorboards", "floorboards"},
                                         {"brick", "brick", "flagstones"},
                                         {"damask-green", "plaster", "grass"}};

static Shape regular_prism(Vec2 middle, double radius, int sides, Vec2 heights, SceneLook look) {
    g_autofree Vec2 *corners = g_new(Vec2, sides);
    for (int i = 0; i < sides; i++)
        corners[i] = vec2_add(middle, vec2_scale(vec2_from_degrees(360.0 * i / sides), radius));
    return scene_prism(corners, sides, heights.x, heights.y, look);
}

static Map *hall_new(const char *title, double side, double light) {
    Map *map = scene_new(title, (Vec3){100, 100, 0}, 30);
    scene_add_sector(map, scene_box((Box3){{0, 0, 0}, {side, side, HALL_HEIGHT}}, hall_look),
                     light);
    return map;
}

static void add_pile(Map *map, GRand *random, int sector, Vec2 middle, int objects) {
    for (int i = 0; i < objects; i++) {
        Vec2 at = vec2_add(middle, random_vec2(random, 30));
        double bottom = g_rand_double_range(random, 0, 40);
        Vec2 heights = {bottom, g_rand_double_range(random, 41, 100)};
        scene_add_object(map, sector,
                         regular_prism(at, 40, PILE_SIDES, heights, object_looks[i % 3]));
    }
}

Map *scene_pile(int objects) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Map *map = hall_new("Pile", 1024, 255);
    add_pile(map, random, 0, (Vec2){300, 250}, objects);
    return map;
}

Map *scene_piles(int sectors) {
    const double bay = 256, width = 2048;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Map *map = scene_new("Piles", (Vec3){16, width / 2, 0}, 0);
    for (int i = 0; i < sectors; i++) {
        Box3 box = {{i * bay, 0, 0}, {(i + 1) * bay, width, HALL_HEIGHT}};
        scene_add_sector(map, scene_box(box, hall_look), 255);
        if (i > 0)
            scene_link(map, i - 1, WALL_EAST, i);
        Vec2 middle = {(i + 0.5) * bay, g_rand_double_range(random, 100, width - 100)};
        add_pile(map, random, i, middle, OBJECTS_IN_A_PILE);
    }
    return map;
}

/* Somewhere on the floor of a hall of that side, away from the start. */
static Shape random_block(GRand *random, double side, int number) {
    Vec2 at = vec2_add((Vec2){side / 2, side / 2}, random_vec2(random, side / 2 - 200));
    Box3 box = {{at.x, at.y, 0}, {at.x + 8, at.y + 8, g_rand_double_range(random, 8, 30)}};
    return scene_box(box, object_looks[number % 3]);
}

static Map *hall_with_blocks(const char *title, double side, double light, int objects) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Map *map = hall_new(title, side, light);
    for (int i = 0; i < objects; i++)
        scene_add_object(map, 0, random_block(random, side, i));
    return map;
}

Map *scene_plainbox(int objects) {
    return hall_with_blocks("Blocks", 1024, 255, objects);
}

Map *scene_mirrorbox(int objects) {
    Map *map = scene_plainbox(objects);
    for (int wall = WALL_SOUTH; wall <= WALL_WEST; wall++) {
        g_autoptr(Portal) mirror =
            scene_new_portal(map, PORTAL_MIRROR, 0, (FaceName){FACE_WALL, wall});
        map_put(map, mirror);
    }
    return map;
}

Map *scene_movers(int objects) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    Map *map = hall_with_blocks("Movers", 4096, 255, objects);
    g_autoptr(GPtrArray) blocks = map_list(map, TABLE_OBJECTS);
    for (guint i = 0; i < blocks->len; i++) {
        const Record *block = blocks->pdata[i];
        g_autoptr(Object) mover = record_copy(block, block->id);
        Vec3 far_end = vec3_from_plan(random_vec2(random, 90), 60);
        mover->motion = motion_new();
        mover->motion->trigger = TRIGGER_ALWAYS;
        mover->motion->wait = 0;
        mover->motion->path = (Path){g_memdup2(&far_end, sizeof far_end), 1};
        map_put(map, mover);
    }
    return map;
}

Map *scene_round(int objects) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Map *map = scene_new("Round", (Vec3){0, 0, 0}, 10);
    scene_add_sector(
        map, regular_prism((Vec2){0}, 1000, LIMIT_POINTS, (Vec2){0, HALL_HEIGHT}, hall_look), 255);
    for (int i = 0; i < objects; i++) {
        Vec2 at = vec2_add((Vec2){450, 100}, random_vec2(random, 300));
        Vec2 heights = {0, g_rand_double_range(random, 30, 80)};
        scene_add_object(map, 0, regular_prism(at, 40, LIMIT_POINTS, heights, object_looks[i % 3]));
    }
    return map;
}

Map *scene_lights(int lights) {
    const double side = 2048;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    Map *map = hall_with_blocks("Lights", side, 40, 10);
    for (int i = 0; i < lights; i++) {
        Vec2 at = vec2_add((Vec2){side / 2, side / 2}, random_vec2(random, side / 2 - 1));
        scene_add_light(map, 0, vec3_from_plan(at, 100), MIN(1, 30.0 / lights));
    }
    return map;
}

Map *scene_veils(int sectors) {
    Map *map = scene_new("Veils", (Vec3){-32, 0, 0}, 0);
    for (int i = 0; i < sectors; i++) {
        Box3 box = {{i > 0 ? i : -64, -512, 0}, {i + 1, 512, 512}};
        scene_add_sector(map, scene_box(box, hall_look), 255);
        if (i > 0)
            scene_link(map, i - 1, WALL_EAST, i);
    }
    Surface bars = SURFACE_DEFAULT;
    bars.texture = g_strdup("bars");
    g_autoptr(GPtrArray) portals = map_list(map, TABLE_PORTALS);
    for (guint i = 0; i < portals->len; i++) {
        const Record *open = portals->pdata[i];
        g_autoptr(Portal) veiled = record_copy(open, open->id);
        veiled->veil = surface_duplicate(&bars);
        map_put(map, veiled);
    }
    surface_clear(&bars);
    return map;
}

static void link_faces(Map *map, FaceName from, FaceName to) {
    g_autoptr(Portal) portal = scene_new_portal(map, PORTAL_NON_EUCLIDEAN, 0, from);
    portal->to = (PortalEnd){.sector = g_strdup(portal->from.sector), .face = to};
    map_put(map, portal);
}

static Map *loop_new(const char *title, Vec3 size) {
    Map *map = scene_new(title, (Vec3){size.x / 2, size.y / 2, 0}, 0);
    scene_add_sector(map, scene_box((Box3){{0, 0, 0}, size}, hall_look), 255);
    link_faces(map, (FaceName){FACE_WALL, WALL_EAST}, (FaceName){FACE_WALL, WALL_WEST});
    return map;
}

Map *scene_cubeloop(int side) {
    Map *map = loop_new("Cube loop", (Vec3){side, side, side});
    link_faces(map, (FaceName){FACE_WALL, WALL_SOUTH}, (FaceName){FACE_WALL, WALL_NORTH});
    link_faces(map, (FaceName){FACE_FLOOR, 0}, (FaceName){FACE_CEILING, 0});
    return map;
}

Map *scene_thinloop(int hundredths) {
    return loop_new("Thin loop", (Vec3){hundredths / 100.0, 128, HALL_HEIGHT});
}
