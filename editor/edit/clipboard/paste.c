#include "editor/edit/clipboard/clip.h"
#include "editor/edit/portals/links.h"
#include "editor/edit/records/contents.h"
#include "editor/edit/records/markers.h"
#include "editor/edit/records/place_record.h"
#include "editor/edit/rooms/cut_in.h"
#include "editor/edit/textures/adopt_texture.h"
#include "formats/base/error.h"
#include "formats/map/shape.h"

#include <glib/gi18n.h>

typedef struct Paste {
    Draft *draft;
    const Map *map, *clip;
    const Sector *ground;
    PlacementContext placing;
    /* From the clip's names to the map's. They own their values. */
    GHashTable *ids[TABLE_COUNT], *rooms, *groups;
    GHashTable *sectors; /* a sector table of those that have been added */
    Selection *added;
} Paste;

static GHashTable *name_table_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static const char *look_up(GHashTable *names, const char *name) {
    return name ? g_hash_table_lookup(names, name) : NULL;
}

/* Without the random ending that a draft gave it, so that copies of copies do not grow. */
static char *stem_of(const char *name) {
    const char *dash = strrchr(name, '-');
    bool is_random = dash && dash > name && strlen(dash + 1) == 6 && !strpbrk(dash, "aeiouy");
    return is_random ? g_strndup(name, dash - name) : g_strdup(name);
}

static void rename_texture(Surface *surface, void *data) {
    const char *id = look_up(data, surface->texture);
    if (id) {
        record_set_text(&surface->texture, id);
    }
}

/* Puts a placed record in the map under a new id, and returns it as the map has it. */
static const void *add(Paste *paste, const Record *placed) {
    g_autofree char *stem = stem_of(placed->id);
    char *id = draft_new_id(paste->draft, placed->table, stem);
    g_hash_table_insert(paste->ids[placed->table], g_strdup(placed->id), id);
    g_autoptr(Record) copy = record_copy(placed, id);
    copy->line = 0;
    record_visit_surfaces(copy, rename_texture, paste->ids[TABLE_TEXTURES]);
    draft_put(paste->draft, copy);
    return map_get(paste->map, copy->table, id);
}

static void rename_room(Paste *paste, Sector *sector) {
    if (!look_up(paste->rooms, sector->room)) {
        g_autofree char *stem = stem_of(sector->room);
        bool is_taken = item_exists(item_of_room(sector), paste->map);
        g_hash_table_insert(paste->rooms, g_strdup(sector->room),
                            is_taken ? draft_new_room_name(paste->draft, stem)
                                     : g_strdup(sector->room));
    }
    record_set_text(&sector->room, look_up(paste->rooms, sector->room));
}

static void add_sectors(Paste *paste) {
    g_autoptr(GPtrArray) sectors = map_list(paste->clip, TABLE_SECTORS);
    for (guint i = 0; i < sectors->len; i++) {
        g_autoptr(Sector) placed = place_record(&paste->placing, sectors->pdata[i]);
        if (placed->room) {
            rename_room(paste, placed);
        }
        const Sector *sector = add(paste, &placed->record);
        sector_table_add(paste->sectors, sector);
        selection_add(paste->added, item_of_room(sector));
    }
}

/* A copy of a door must not open with its original. */
static void rename_group(Paste *paste, Motion *motion) {
    if (motion && motion->group) {
        if (!look_up(paste->groups, motion->group)) {
            g_autofree char *stem = stem_of(motion->group);
            g_hash_table_insert(paste->groups, g_strdup(motion->group),
                                draft_new_id(paste->draft, TABLE_OBJECTS, stem));
        }
        record_set_text(&motion->group, look_up(paste->groups, motion->group));
    }
}

static bool add_thing(Paste *paste, const Record *thing, GError **error) {
    const char *sector_id = look_up(paste->ids[TABLE_SECTORS], record_sector(thing));
    bool is_loose = !sector_id;
    PlacementContext placing = paste->placing;
    if (is_loose) {
        Vec2 place = placement_point(placing.placement, thing_place(thing));
        const Sector *home = thing_find_home(paste->map, paste->ground, place);
        if (!home || !outline_contains(&home->shape.outline, place)) {
            return error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                             _("Objects, lights and markers must be put inside a room."));
        }
        sector_id = home->record.id;
        placing.placement.rise = shape_floor_height(&home->shape, place);
    }
    g_autoptr(Record) placed = place_record(&placing, thing);
    thing_set_sector(placed, sector_id);
    if (is_loose) {
        thing_clamp_height(placed, map_sector(paste->map, sector_id));
    }
    if (thing->table == TABLE_OBJECTS) {
        rename_group(paste, ((Object *)placed)->motion);
    }
    const Record *added = add(paste, placed);
    if (is_loose) {
        selection_add(paste->added, item_of_record(added->table, added->id));
    }
    return true;
}

static PlacedEnd placed_end(const Paste *paste, const PortalEnd *end) {
    return (PlacedEnd){map_sector(paste->clip, end->sector),
                       map_sector(paste->map, look_up(paste->ids[TABLE_SECTORS], end->sector))};
}

/* A teleporter whose landing stayed behind comes only into a map that has it. */
static void add_portal(Paste *paste, const Portal *portal) {
    PlacedEnd from = placed_end(paste, &portal->from);
    PlacedEnd to = placed_end(paste, &portal->to);
    const char *landing = look_up(paste->ids[TABLE_MARKERS], portal->marker);
    if (!from.is || (portal_has_far_end(portal) && !to.is) ||
        (portal->marker && !landing && !map_marker(paste->map, portal->marker))) {
        return;
    }
    g_autoptr(Portal) placed = place_portal(&paste->placing, portal, from, to);
    record_set_text(&placed->from.sector, from.is->record.id);
    record_set_text(&placed->to.sector, to.is ? to.is->record.id : NULL);
    record_set_text(&placed->marker, landing ? landing : portal->marker);
    add(paste, &placed->record);
}

static bool add_all(Paste *paste, GError **error) {
    if (!edit_adopt_textures(paste->draft, paste->clip, paste->ids[TABLE_TEXTURES], error)) {
        return false;
    }
    bool was_empty = map_count(paste->map, TABLE_SECTORS) == 0;
    add_sectors(paste);
    for (Table table = TABLE_OBJECTS; table <= TABLE_MARKERS; table++) {
        g_autoptr(GPtrArray) things = map_list(paste->clip, table);
        for (guint i = 0; i < things->len; i++) {
            if (!add_thing(paste, things->pdata[i], error)) {
                return false;
            }
        }
    }
    g_autoptr(GPtrArray) portals = map_list(paste->clip, TABLE_PORTALS);
    for (guint i = 0; i < portals->len; i++) {
        add_portal(paste, portals->pdata[i]);
    }
    bool is_in_place = rooms_lie_on_twins(paste->map, paste->added);
    g_autoptr(GList) ids = sector_table_ids(paste->sectors);
    for (const GList *id = ids; id; id = id->next) {
        const Sector *sector = map_sector(paste->map, id->data);
        if (!is_in_place) {
            edit_link_to_neighbours(paste->draft, sector, paste->sectors);
        }
        if (was_empty && sector->shape.outline.count > 0) {
            edit_ensure_start(paste->draft, sector);
        }
    }
    return true;
}

Selection *edit_paste(Draft *draft, const Map *clip, Placement placement, bool locks_textures,
                      const Sector *ground, GError **error) {
    g_autoptr(GHashTable) rooms = name_table_new();
    g_autoptr(GHashTable) groups = name_table_new();
    g_autoptr(GHashTable) sectors = sector_table_new();
    g_autoptr(Selection) added = selection_new();
    Paste paste = {draft,
                   draft_map(draft),
                   clip,
                   ground,
                   {placement, locks_textures, clip},
                   .rooms = rooms,
                   .groups = groups,
                   .sectors = sectors,
                   .added = added};
    for (Table table = 0; table < TABLE_COUNT; table++) {
        paste.ids[table] = name_table_new();
    }
    bool is_done = add_all(&paste, error);
    for (Table table = 0; table < TABLE_COUNT; table++) {
        g_hash_table_unref(paste.ids[table]);
    }
    return is_done ? g_steal_pointer(&added) : NULL;
}
