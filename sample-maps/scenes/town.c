/* A grid of rooms, each of which has a doorway to the room west of it, south of it, or both. */
#include "sample-maps/scenes/scene_parts.h"

#include "sample-maps/scenes/random_parts.h"

enum { PLOT_SIDE = 384 };

typedef struct TownRoom {
    Box3 box;
    Vec2 middle; /* of its plot */
    int sector;
} TownRoom;

static const SceneLook looks[] = {{"plaster", "floorboards", "plaster"},
                                  {"brick", "flagstones", "floorboards"},
                                  {"ashlar", "chequer", "plaster"},
                                  {"damask-green", "floorboards", "plaster"},
                                  {"ashlar", "grass", "sky"}};

static void pitch_ceiling(Shape *shape, double ridge_x) {
    shape->ceiling.items = g_renew(Cap, shape->ceiling.items, 2);
    shape->ceiling.count = 2;
    Cap *caps = shape->ceiling.items;
    double ridge_z = caps[0].z + 96;
    caps[0] = (Cap){caps[0].surface, ridge_z - 0.5 * ridge_x, {0.5, 0}};
    caps[1] = (Cap){surface_copy(&caps[0].surface), ridge_z + 0.5 * ridge_x, {-0.5, 0}};
}

static TownRoom add_room(Map *map, GRand *random, int column, int row) {
    TownRoom room = {.middle = {column * PLOT_SIDE, row * PLOT_SIDE}};
    double reach[4], floor_z = 8 * random_index(random, 4);
    for (int wall = 0; wall < 4; wall++)
        reach[wall] = 112 + 16 * random_index(random, 5);
    room.box =
        (Box3){{room.middle.x - reach[WALL_WEST], room.middle.y - reach[WALL_SOUTH], floor_z},
               {room.middle.x + reach[WALL_EAST], room.middle.y + reach[WALL_NORTH],
                floor_z + 128 + 16 * random_index(random, 5)}};
    int look = random_index(random, G_N_ELEMENTS(looks));
    Shape shape = scene_box(room.box, looks[look]);
    bool outdoors = look == G_N_ELEMENTS(looks) - 1;
    if (look == 1)
        pitch_ceiling(&shape, room.middle.x);
    room.sector = scene_add_sector(map, shape, outdoors ? 255 : 144 + 16 * random_index(random, 7));
    return room;
}

/* `wall` is the side of `first` that `second` is on: the east or the north. */
static void add_doorway(Map *map, GRand *random, const TownRoom *first, int wall,
                        const TownRoom *second) {
    double half = 24 + 16 * random_index(random, 4), shift = 16 * random_index(random, 5) - 32;
    double floor_z = MAX(first->box.low.z, second->box.low.z);
    Vec2 middle = vec2_add(first->middle, (Vec2){shift, shift});
    Box3 box = wall == WALL_EAST ? (Box3){{first->box.high.x, middle.y - half, floor_z},
                                          {second->box.low.x, middle.y + half, floor_z + 88}}
                                 : (Box3){{middle.x - half, first->box.high.y, floor_z},
                                          {middle.x + half, second->box.low.y, floor_z + 88}};
    int doorway =
        scene_add_sector(map, scene_box(box, (SceneLook){"ashlar", "flagstones", "ashlar"}), 160);
    scene_link(map, first->sector, wall, doorway);
    scene_link(map, doorway, wall, second->sector);
}

static void add_alcove(Map *map, const TownRoom *room) {
    Box3 box = {{room->middle.x - 48, room->box.high.y, room->box.low.z},
                {room->middle.x + 48, room->box.high.y + 16, room->box.low.z + 80}};
    scene_link(map, room->sector, WALL_NORTH, scene_add_sector(map, scene_box(box, looks[0]), 160));
}

Map *scene_town(int sectors) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Map *map = scene_new("Town", (Vec3){0, 0, 24}, 30);
    int columns = (int)ceil(sqrt(sectors / 2.6));
    g_autoptr(GArray) rooms = g_array_new(false, false, sizeof(TownRoom));
    for (int index = 0, left = sectors; left > 0; index++) {
        if (left == 1 && index > 0) {
            add_alcove(map, &g_array_index(rooms, TownRoom, index - 1));
            break;
        }
        TownRoom room = add_room(map, random, index % columns, index / columns);
        bool has_west = index % columns > 0, has_south = index >= columns;
        bool west = has_west && (!has_south || random_chance(random, 0.8));
        if (west)
            add_doorway(map, random, &g_array_index(rooms, TownRoom, index - 1), WALL_EAST, &room);
        if (has_south && (!west || (left > 2 && random_chance(random, 0.75)))) {
            add_doorway(map, random, &g_array_index(rooms, TownRoom, index - columns), WALL_NORTH,
                        &room);
        }
        g_array_append_val(rooms, room);
        left = sectors - (int)map_count(map, TABLE_SECTORS);
    }
    return map;
}
