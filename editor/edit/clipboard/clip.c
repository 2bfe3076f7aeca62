#include "editor/edit/clipboard/clip.h"

#include "editor/edit/records/contents.h"
#include "editor/edit/records/place_record.h"
#include "formats/base/error.h"
#include "formats/map/references.h"
#include "formats/map/shape.h"

#include <glib/gi18n.h>

typedef struct Clipping {
    const Map *map;
    Map *clip;
} Clipping;

static void take(Clipping *clipping, const void *record);

static void take_asset(const Field *field, char **id, void *data) {
    Clipping *clipping = data;
    const Record *asset = map_get(clipping->map, field->target, *id);
    if (asset && table_schemas[field->target].is_asset &&
        !map_get(clipping->clip, field->target, *id))
        take(clipping, asset);
}

static void take(Clipping *clipping, const void *record) {
    map_put(clipping->clip, record);
    if (((const Record *)record)->table == TABLE_TEXTURES)
        map_set_palette(clipping->clip, map_palette(clipping->map));
    record_visit_references(record, take_asset, clipping);
}

static bool is_landed_on(const Clipping *clipping, const char *marker_id) {
    g_autoptr(GPtrArray) teleporters = map_list_dependents(clipping->map, TABLE_MARKERS, marker_id);
    for (guint i = 0; i < teleporters->len; i++) {
        const Record *user = teleporters->pdata[i];
        if (user->table == TABLE_PORTALS && map_sector(clipping->clip, record_sector(user)))
            return true;
    }
    return false;
}

static bool comes_along(const Clipping *clipping, const Record *record) {
    if (record->table == TABLE_PORTALS) {
        const Portal *portal = (const Portal *)record;
        return map_sector(clipping->clip, portal->from.sector) &&
               (!portal_has_far_end(portal) || map_sector(clipping->clip, portal->to.sector));
    }
    return record->table != TABLE_MARKERS || g_strcmp0(record->id, map_start(clipping->map)) != 0 ||
           is_landed_on(clipping, record->id);
}

static void take_thing(Clipping *clipping, const Record *thing) {
    const Sector *sector = map_sector(clipping->map, record_sector(thing));
    if (!sector || map_sector(clipping->clip, sector->record.id)) {
        take(clipping, thing);
        return;
    }
    PlacementContext lowering = {PLACEMENT_NONE, true, clipping->map};
    lowering.placement.rise = -shape_floor_height(&sector->shape, thing_place(thing));
    g_autoptr(Record) lowered = place_record(&lowering, thing);
    take(clipping, lowered);
}

Map *clip_new(const Map *map, const Selection *items, GError **error) {
    g_autoptr(Map) clip = map_new();
    Clipping clipping = {map, clip};
    g_autoptr(Selection) parts = selection_expanded(items, map);
    for (guint i = 0; i < selection_count(parts); i++)
        if (selection_item(parts, i).kind == ITEM_SECTOR)
            take(&clipping, item_record(selection_item(parts, i), map));
    for (guint i = 0; i < selection_count(parts); i++) {
        Item item = selection_item(parts, i);
        if (item_is_thing(item)) {
            take_thing(&clipping, item_record(item, map));
        } else if (item.kind == ITEM_SECTOR) {
            g_autoptr(GPtrArray) dependents = map_list_contents(map, item.id);
            for (guint j = 0; j < dependents->len; j++)
                if (comes_along(&clipping, dependents->pdata[j]))
                    take(&clipping, dependents->pdata[j]);
        }
    }
    if (box2_is_empty(clip_bounds(clip))) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                  _("Select rooms, objects, lights or markers. Walls, corners and portals come "
                    "with their rooms."));
        return NULL;
    }
    return g_steal_pointer(&clip);
}

Box2 clip_bounds(const Map *clip) {
    Box2 bounds = BOX2_EMPTY;
    for (Table table = 0; table < TABLE_COUNT; table++) {
        MapCursor cursor = map_cursor(clip, table);
        for (const Record *record; (record = map_cursor_next(&cursor));)
            bounds = box2_union(bounds, record_bounds(record));
    }
    return bounds;
}
