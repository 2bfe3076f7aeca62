#include "formats/check/recut_loss.h"

#include "formats/carve/carve.h"
#include "formats/check/check_context.h"
#include "formats/geometry/tolerance.h"

static bool any_wall_has(const GArray *pieces, const Surface *surface) {
    for (guint i = 0; i < pieces->len; i++) {
        const SurfaceList *walls = &g_array_index(pieces, Shape, i).walls;
        for (int wall = 0; wall < walls->count; wall++)
            if (surface_equal(&walls->items[wall], surface))
                return true;
    }
    return false;
}

/* A repeated point makes a wall of no length, whose surface is there only to fill the list. */
static bool loses_paint(const Shape *shape) {
    g_autoptr(GArray) pieces = carve_shape(shape, &shape->outline, NULL);
    for (int wall = 0; pieces && wall < shape->outline.count; wall++) {
        const Surface *surface = &shape->walls.items[wall];
        double length =
            vec2_distance(shape->outline.items[wall], outline_point(&shape->outline, wall + 1));
        if (length > TOLERANCE_ON && !surface_equal(surface, &SURFACE_DEFAULT) &&
            !any_wall_has(pieces, surface))
            return true;
    }
    return false;
}

/* The sector, its portals, and what they lead to. */
static Map *copy_with_portals(const Map *map, const Record *sector) {
    Map *part = map_new();
    map_put(part, sector);
    g_autoptr(GPtrArray) dependents = map_list_dependents(map, TABLE_SECTORS, sector->id);
    for (guint i = 0; i < dependents->len; i++) {
        if (((const Record *)dependents->pdata[i])->table != TABLE_PORTALS)
            continue;
        const Portal *portal = dependents->pdata[i];
        const Marker *landing = map_marker(map, portal->marker);
        const void *needs[] = {portal, landing, map_sector(map, portal->from.sector),
                               map_sector(map, landing ? landing->sector : portal->to.sector)};
        for (gsize j = 0; j < G_N_ELEMENTS(needs); j++)
            if (needs[j])
                map_put(part, needs[j]);
    }
    return part;
}

static bool is_heir(const Map *map, const Portal *portal, const Portal *other) {
    Portal view = *portal;
    view.from = other->from;
    view.to = other->to;
    return record_equal(&view, other) &&
           sector_ids_share_room(map, portal->from.sector, other->from.sector) &&
           sector_ids_share_room(map, portal->to.sector, other->to.sector);
}

/* Splitting one of two faulty neighbours copies their portal to every piece, and splitting the
 * other drops the copies that open nothing. So a portal of any id may stand in for the old one. */
static bool has_heir(const Map *map, const Portal *portal) {
    const Portal *namesake = map_portal(map, portal->record.id);
    if (namesake && is_heir(map, portal, namesake))
        return true;
    MapCursor cursor = map_cursor(map, TABLE_PORTALS);
    for (const Portal *other; (other = map_cursor_next(&cursor));)
        if (is_heir(map, portal, other))
            return true;
    return false;
}

static bool loses_portal(const Map *map, const Record *sector) {
    g_autoptr(Map) before = copy_with_portals(map, sector);
    if (map_count(before, TABLE_PORTALS) == 0)
        return false;
    g_autoptr(Map) after = map_copy(before);
    g_autoptr(Draft) draft = draft_new(after, NULL);
    g_autoptr(GPtrArray) pieces = carve_split_sector(draft, sector->id, NULL);
    MapCursor cursor = map_cursor(before, TABLE_PORTALS);
    for (const Portal *portal; pieces && (portal = map_cursor_next(&cursor));)
        if (!has_heir(after, portal))
            return true;
    return false;
}

bool recut_would_lose_work(const Map *map, const Record *record) {
    return loses_paint(record_shape(record)) ||
           (record->table == TABLE_SECTORS && loses_portal(map, record));
}
