#include "engine/world/world.h"

struct World {
    Map *map;
    Space *space;
    GHashTable *poses; /* from a Body to its Transform, once it has been set */
};

World *world_new(Map *map) {
    World *world = g_new(World, 1);
    *world = (World){map, space_new(map), g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    return world;
}

void world_free(World *world) {
    if (!world)
        return;
    g_hash_table_unref(world->poses);
    space_free(world->space);
    map_free(world->map);
    g_free(world);
}

const Space *world_space(const World *world) {
    return world->space;
}

void world_apply(World *world, const Change *change) {
    for (guint i = 0; i < change->entries->len; i++) {
        const ChangeEntry *entry = change_entry(change, i);
        if (entry->table == TABLE_OBJECTS)
            g_hash_table_remove(world->poses, space_body(world->space, entry->id));
    }
    change_free(space_apply(world->space, change));
}

void world_set_pose(World *world, const Body *body, const Transform *pose) {
    g_hash_table_insert(world->poses, (void *)body, g_memdup2(pose, sizeof *pose));
}

Transform world_pose(const World *world, const Body *body) {
    const Transform *pose = g_hash_table_lookup(world->poses, body);
    return pose ? *pose : TRANSFORM_IDENTITY;
}
