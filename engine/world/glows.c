#include "engine/world/glows.h"

#include "formats/geometry/tolerance.h"

/* Facing mirrors would give a light images without end, and each costs a ray for every luxel. */
enum { MOST_WARPS = 2, MOST_IMAGES_IN_A_CELL = 8 };

/* Lights share this many glows, so that many far-reaching ones in many cells stay within memory. */
enum { GLOW_BUDGET = 1 << 19, LEAST_GLOWS_OF_A_LIGHT = 16 };

struct Glows {
    const Space *space;
    guint quota;         /* of glows, for each light */
    GHashTable *by_cell; /* from a cell's index to an array of Glow, by light id */
    GHashTable
        *by_light; /* from a light's id to an array of the indexes of the cells that have it */
};

typedef struct Arrival {
    const Cell *cell;
    Glow glow;
} Arrival;

static void glow_clear(void *glow) {
    record_unref(((Glow *)glow)->light);
}

static GArray *glows_at(const Glows *glows, guint index) {
    return g_hash_table_lookup(glows->by_cell, GUINT_TO_POINTER(index));
}

const GArray *glows_in(const Glows *glows, const Cell *cell) {
    return glows_at(glows, cell->index);
}

/* Returns false if the cell has that image of the light already, or enough of them. The order is by
 * id, so that sums round alike whatever the order of edits was. */
static bool add_glow(Glows *glows, const Arrival *arrival) {
    GArray *list = glows_at(glows, arrival->cell->index);
    if (!list) {
        list = g_array_new(false, false, sizeof(Glow));
        g_array_set_clear_func(list, glow_clear);
        g_hash_table_insert(glows->by_cell, GUINT_TO_POINTER(arrival->cell->index), list);
    }
    const Light *light = arrival->glow.light;
    guint place = list->len;
    while (place > 0 &&
           strcmp(g_array_index(list, Glow, place - 1).light->record.id, light->record.id) > 0)
        place--;
    for (guint i = place; i > 0 && g_array_index(list, Glow, i - 1).light == light; i--) {
        if (vec3_distance(g_array_index(list, Glow, i - 1).at, arrival->glow.at) < TOLERANCE_ON ||
            place - i + 1 >= MOST_IMAGES_IN_A_CELL)
            return false;
    }
    record_ref(light);
    g_array_insert_val(list, place, arrival->glow);
    return true;
}

static bool reaches(const Glow *glow, const Opening *opening) {
    PortalKind kind = opening->portal->kind;
    Plane plane = opening->cell->solid->faces[opening->face].plane;
    if (kind == PORTAL_TELEPORTER || (kind != PORTAL_NORMAL && glow->warps == MOST_WARPS) ||
        plane_distance(plane, glow->at) < -TOLERANCE_ON)
        return false;
    return vec3_distance(polygon_nearest_point(&opening->polygon, plane.normal, glow->at),
                         glow->at) < glow->radius;
}

static Arrival cross(const Glow *glow, const Opening *opening) {
    Transform back = transform_invert(&opening->transform);
    Arrival arrival = {opening->target, *glow};
    arrival.glow.at = transform_point(&opening->transform, glow->at);
    arrival.glow.radius *= transform_scale(&opening->transform);
    arrival.glow.warps += opening->portal->kind != PORTAL_NORMAL;
    arrival.glow.to_home = transform_chain(&back, &glow->to_home);
    return arrival;
}

/* Goes by distance alone; the lightmap's rays find what is in shadow. Returns the cells reached. */
static const GArray *spread(Glows *glows, const Light *light) {
    GArray *reached = g_array_new(false, false, sizeof(guint));
    g_hash_table_insert(glows->by_light, g_strdup(light->record.id), reached);
    const Cell *home = space_cell(glows->space, light->sector);
    if (!home || !home->solid || !solid_contains(home->solid, light->at) || light->radius <= 0)
        return reached;
    g_autoptr(GArray) arrivals = g_array_new(false, false, sizeof(Arrival));
    Arrival first = {home, {light, home, light->at, light->radius, 0, TRANSFORM_IDENTITY}};
    g_array_append_val(arrivals, first);
    for (guint next = 0; next < arrivals->len && reached->len < glows->quota; next++) {
        Arrival arrival = g_array_index(arrivals, Arrival, next);
        if (!add_glow(glows, &arrival))
            continue;
        g_array_append_val(reached, arrival.cell->index);
        for (int i = 0; i < arrival.cell->opening_count; i++) {
            if (reaches(&arrival.glow, arrival.cell->openings[i])) {
                Arrival onward = cross(&arrival.glow, arrival.cell->openings[i]);
                g_array_append_val(arrivals, onward);
            }
        }
    }
    return reached;
}

static void add_cells_reached(GHashTable *cells, const GArray *reached) {
    for (guint i = 0; reached && i < reached->len; i++)
        g_hash_table_add(cells, GUINT_TO_POINTER(g_array_index(reached, guint, i)));
}

/* `ids` is a set of lights. */
static void withdraw_from_cell(Glows *glows, guint index, GHashTable *ids) {
    GArray *list = glows_at(glows, index);
    guint kept = 0;
    for (guint i = 0; i < list->len; i++) {
        Glow glow = g_array_index(list, Glow, i);
        if (g_hash_table_contains(ids, glow.light->record.id))
            continue;
        /* Those that go gather at the end, where shortening the list releases them. */
        g_array_index(list, Glow, i) = g_array_index(list, Glow, kept);
        g_array_index(list, Glow, kept++) = glow;
    }
    g_array_set_size(list, kept);
    if (kept == 0)
        g_hash_table_remove(glows->by_cell, GUINT_TO_POINTER(index));
}

/* It goes in powers of two, since every light must spread again when it changes. */
static guint find_quota(const Space *space) {
    guint lights = map_count(space_map(space), TABLE_LIGHTS);
    return MAX((guint)GLOW_BUDGET >> g_bit_storage(lights), LEAST_GLOWS_OF_A_LIGHT);
}

Glows *glows_new(const Space *space) {
    Glows *glows = g_new(Glows, 1);
    *glows = (Glows){
        space, find_quota(space),
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref)};
    g_autoptr(GPtrArray) lights = map_list(space_map(space), TABLE_LIGHTS);
    for (guint i = 0; i < lights->len; i++)
        spread(glows, g_ptr_array_index(lights, i));
    return glows;
}

void glows_free(Glows *glows) {
    g_hash_table_unref(glows->by_cell);
    g_hash_table_unref(glows->by_light);
    g_free(glows);
}

/* The ids of the lights that were changed, or that shine into a cell that was. */
static GHashTable *find_stale_lights(const Glows *glows) {
    GHashTable *stale = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GHashTableIter cursor;
    g_hash_table_iter_init(&cursor, space_touched(glows->space, TABLE_LIGHTS));
    for (void *id; g_hash_table_iter_next(&cursor, &id, NULL);)
        g_hash_table_add(stale, g_strdup(id));
    g_hash_table_iter_init(&cursor, space_touched(glows->space, TABLE_SECTORS));
    for (void *id; g_hash_table_iter_next(&cursor, &id, NULL);) {
        const Cell *cell = space_cell(glows->space, id);
        const GArray *list = cell ? glows_in(glows, cell) : NULL;
        for (guint i = 0; list && i < list->len; i++)
            g_hash_table_add(stale, g_strdup(g_array_index(list, Glow, i).light->record.id));
    }
    return stale;
}

static GHashTable *find_cells_reached(const Glows *glows, GHashTable *ids) {
    GHashTable *cells = g_hash_table_new(NULL, NULL);
    GHashTableIter cursor;
    g_hash_table_iter_init(&cursor, ids);
    for (void *id; g_hash_table_iter_next(&cursor, &id, NULL);)
        add_cells_reached(cells, g_hash_table_lookup(glows->by_light, id));
    return cells;
}

GHashTable *glows_find_cells_lit_with_touched(const Glows *glows) {
    g_autoptr(GHashTable) ids = find_stale_lights(glows);
    return find_cells_reached(glows, ids);
}

/* A light that had room to spare under both quotas spreads as it did. */
static void follow_quota(Glows *glows, GHashTable *stale) {
    guint quota = find_quota(glows->space);
    if (quota == glows->quota)
        return;
    GHashTableIter cursor;
    g_hash_table_iter_init(&cursor, glows->by_light);
    for (void *id, *reached; g_hash_table_iter_next(&cursor, &id, &reached);) {
        if (((const GArray *)reached)->len >= MIN(quota, glows->quota))
            g_hash_table_add(stale, g_strdup(id));
    }
    glows->quota = quota;
}

static int compare_ids(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GHashTable *glows_update(Glows *glows) {
    g_autoptr(GHashTable) stale = find_stale_lights(glows);
    follow_quota(glows, stale);
    GHashTable *altered = find_cells_reached(glows, stale);
    GHashTableIter cursor;
    g_hash_table_iter_init(&cursor, altered);
    for (void *index; g_hash_table_iter_next(&cursor, &index, NULL);)
        withdraw_from_cell(glows, GPOINTER_TO_UINT(index), stale);
    /* In the order of the cells' lists, so that most are added at the end. */
    guint count = 0;
    g_autofree void **ids = g_hash_table_get_keys_as_array(stale, &count);
    qsort(ids, count, sizeof *ids, compare_ids);
    for (guint i = 0; i < count; i++) {
        g_hash_table_remove(glows->by_light, ids[i]);
        const Light *light = map_light(space_map(glows->space), ids[i]);
        if (light)
            add_cells_reached(altered, spread(glows, light));
    }
    return altered;
}
