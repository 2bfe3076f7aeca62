#include "engine/world/stage.h"

/* How long, in frames, what is dropped first has gone unseen. */
enum { LONGEST_AGE = 4096 };

/* A frame in a hurry bakes for this long; but not so soon after a change, when the next step of a
 * drag would throw the work away. */
enum { BAKING_MICROSECONDS = 6000, SETTLING_FRAMES = 10 };

struct World {
    Map *map;
    Space *space;
    Swatches *swatches;
    Glows *glows;
    GHashTable *poses;    /* from a Body to its Transform, once it has been set */
    GPtrArray *sceneries; /* by cell index; NULL until seen */
    atomic_size_t scenery_bytes;
    gsize budget;
    gsize held_after_trim;
    guint frame, first_settled_frame;
    gint64 baking_deadline;
};

World *world_new(Map *map) {
    World *world = g_new0(World, 1);
    world->map = map;
    world->space = space_new(map);
    world->swatches = swatches_new(map);
    world->glows = glows_new(world->space);
    world->poses = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    world->sceneries = g_ptr_array_new();
    g_ptr_array_set_size(world->sceneries, (int)space_cell_capacity(world->space));
    world->budget = WORLD_DEFAULT_BUDGET_BYTES;
    return world;
}

static void drop_scenery(World *world, guint index) {
    Scenery *scenery = g_steal_pointer(&world->sceneries->pdata[index]);
    if (scenery) {
        world->scenery_bytes -= scenery_bytes(scenery);
        scenery_free(scenery);
    }
}

void world_free(World *world) {
    if (!world)
        return;
    for (guint index = 0; index < world->sceneries->len; index++)
        drop_scenery(world, index);
    g_ptr_array_unref(world->sceneries);
    g_hash_table_unref(world->poses);
    glows_free(world->glows);
    swatches_free(world->swatches);
    space_free(world->space);
    map_free(world->map);
    g_free(world);
}

const Space *world_space(const World *world) {
    return world->space;
}

Swatches *world_swatches(const World *world) {
    return world->swatches;
}

const Glows *world_glows(const World *world) {
    return world->glows;
}

static void drop_named_scenery(World *world, const char *id) {
    const Cell *cell = space_cell(world->space, id);
    if (cell)
        drop_scenery(world, cell->index);
}

/* A lightmap's rim is sampled in the cells next door, so those go too. */
static void drop_relit_sceneries(World *world) {
    g_autoptr(GArray) relit = g_array_new(false, false, sizeof(guint));
    glows_update(world->glows, relit);
    for (guint i = 0; i < relit->len; i++) {
        const Cell *cell = space_cell_at(world->space, g_array_index(relit, guint, i));
        drop_scenery(world, g_array_index(relit, guint, i));
        for (int opening = 0; cell && opening < cell->opening_count; opening++)
            drop_scenery(world, cell->openings[opening]->target->index);
    }
}

void world_apply(World *world, const Change *change) {
    for (guint i = 0; i < change->entries->len; i++) {
        const ChangeEntry *entry = change_entry(change, i);
        if (entry->table == TABLE_OBJECTS)
            g_hash_table_remove(world->poses, space_body(world->space, entry->id));
        else if (entry->table == TABLE_SECTORS && !entry->record)
            drop_named_scenery(world, entry->id);
    }
    g_autoptr(Change) inverse = space_apply(world->space, change);
    g_ptr_array_set_size(world->sceneries, (int)space_cell_capacity(world->space));
    GHashTableIter cursor;
    g_hash_table_iter_init(&cursor, space_touched(world->space, TABLE_SECTORS));
    for (void *id; g_hash_table_iter_next(&cursor, &id, NULL);)
        drop_named_scenery(world, id);
    drop_relit_sceneries(world);
    swatches_follow_change(world->swatches, inverse);
    world->first_settled_frame = world->frame + SETTLING_FRAMES;
}

void world_set_pose(World *world, const Body *body, const Transform *pose) {
    Transform *held = g_hash_table_lookup(world->poses, body);
    if (held)
        *held = *pose;
    else
        g_hash_table_insert(world->poses, (void *)body, g_memdup2(pose, sizeof *pose));
}

Transform world_pose(const World *world, const Body *body) {
    const Transform *pose = g_hash_table_lookup(world->poses, body);
    return pose ? *pose : TRANSFORM_IDENTITY;
}

void world_set_budget(World *world, gsize bytes) {
    world->budget = bytes;
    world->held_after_trim = 0;
}

gsize world_bytes_held(const World *world) {
    return world->scenery_bytes + swatches_bytes(world->swatches);
}

static void drop_older(World *world, guint frame) {
    for (guint index = 0; index < world->sceneries->len; index++) {
        const Scenery *scenery = g_ptr_array_index(world->sceneries, index);
        if (scenery && scenery->frame < frame)
            drop_scenery(world, index);
    }
    swatches_drop_older(world->swatches, frame);
}

void world_start_frame(World *world, bool hurries) {
    /* A trim looks at every cell, so it leaves room, and waits if the view alone is over budget. */
    if (world_bytes_held(world) > MAX(world->budget, world->held_after_trim / 4 * 5)) {
        for (guint age = LONGEST_AGE; age > 0 && world_bytes_held(world) > world->budget / 4 * 3;
             age /= 4)
            drop_older(world, world->frame + 1 - MIN(age, world->frame));
        world->held_after_trim = world_bytes_held(world);
    }
    world->frame++;
    if (!hurries)
        world->baking_deadline = G_MAXINT64;
    else if (world->frame < world->first_settled_frame)
        world->baking_deadline = 0;
    else
        world->baking_deadline = g_get_monotonic_time() + BAKING_MICROSECONDS;
}

const Scenery *world_scenery(World *world, guint index) {
    Scenery **slot = (Scenery **)&world->sceneries->pdata[index];
    if (g_once_init_enter(slot)) {
        const Cell *cell = space_cell_at(world->space, index);
        Scenery *scenery = scenery_new(cell, world->swatches, glows_in(world->glows, cell) != NULL);
        world->scenery_bytes += scenery_bytes(scenery);
        g_once_init_leave(slot, scenery);
    }
    if (atomic_load_explicit(&(*slot)->frame, memory_order_relaxed) != world->frame)
        atomic_store_explicit(&(*slot)->frame, world->frame, memory_order_relaxed);
    return *slot;
}

const Texels *world_texels(World *world, Swatch *swatch) {
    return swatches_texels(world->swatches, swatch, world->frame);
}

static const Lightmap *bake_once(World *world, const LightSite *site, LightmapQuality quality,
                                 Lightmap **slot) {
    if (g_once_init_enter(slot)) {
        g_auto(Arena) scratch = {0};
        const Lightmap *baked = lightmap_bake(world, site, quality, &scratch);
        world->scenery_bytes += lightmap_bytes(baked);
        g_once_init_leave(slot, g_memdup2(baked, lightmap_bytes(baked)));
    }
    return (*slot)->width > 0 ? *slot : NULL;
}

const Lightmap *world_lightmap(World *world, LightSite *site) {
    if (g_atomic_pointer_get(&site->lightmap) || g_get_monotonic_time() < world->baking_deadline)
        return bake_once(world, site, LIGHTMAP_FINE, &site->lightmap);
    return bake_once(world, site, LIGHTMAP_DRAFT, &site->draft);
}
