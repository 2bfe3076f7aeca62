#include "engine/world/glows.h"

#include "formats/geometry/tolerance.h"

/* Facing mirrors would give a light images without end, and each costs a ray for every luxel. */
enum { MOST_WARPS = 2, MOST_IMAGES_IN_A_CELL = 8 };

struct Glows {
    const Space *space;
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
    for (guint next = 0; next < arrivals->len; next++) {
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

static void withdraw(Glows *glows, const char *id, GArray *altered) {
    const GArray *reached = g_hash_table_lookup(glows->by_light, id);
    for (guint i = 0; reached && i < reached->len; i++) {
        guint index = g_array_index(reached, guint, i);
        GArray *list = glows_at(glows, index);
        for (guint place = list ? list->len : 0; place-- > 0;) {
            if (g_str_equal(g_array_index(list, Glow, place).light->record.id, id))
                g_array_remove_index(list, place);
        }
        if (list && list->len == 0)
            g_hash_table_remove(glows->by_cell, GUINT_TO_POINTER(index));
        g_array_append_val(altered, index);
    }
    g_hash_table_remove(glows->by_light, id);
}

Glows *glows_new(const Space *space) {
    Glows *glows = g_new(Glows, 1);
    *glows = (Glows){
        space, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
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

void glows_update(Glows *glows, GArray *altered) {
    g_autoptr(GHashTable) stale = find_stale_lights(glows);
    g_autofree const char **ids = (const char **)g_hash_table_get_keys_as_array(stale, NULL);
    for (const char **id = ids; *id; id++)
        withdraw(glows, *id, altered);
    for (const char **id = ids; *id; id++) {
        const Light *light = map_light(space_map(glows->space), *id);
        const GArray *reached = light ? spread(glows, light) : NULL;
        if (reached)
            g_array_append_vals(altered, reached->data, reached->len);
    }
}
