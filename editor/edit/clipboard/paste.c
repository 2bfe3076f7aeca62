#include "editor/edit/clipboard/clip.h"
#include "editor/edit/portals/links.h"
#include "editor/edit/records/contents.h"
#include "editor/edit/records/markers.h"
#include "editor/edit/records/place_record.h"
#include "editor/edit/rooms/cut_in.h"
#include "editor/edit/textures/adopt_texture.h"
#include "formats/base/error.h"
#include "formats/map/dependents.h"
#include "formats/map/references.h"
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
    GPtrArray *records; /* all that have been added, as they were then */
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

static void follow(const Paste *paste, const Field *field, char **id) {
    const char *new_id = look_up(paste->ids[field->target], *id);
    if (new_id)
        record_set_text(id, new_id);
}

/* Sectors and textures go in first, so their new ids are known when any other record goes in. */
static bool is_added_first(Table table) {
    return table == TABLE_SECTORS || table == TABLE_TEXTURES;
}

static void follow_first(const Field *field, char **id, void *paste) {
    if (is_added_first(field->target))
        follow(paste, field, id);
}

/* Puts a placed record in the map under a new id, and returns it as the map has it. `home` is the
 * sector for a thing whose own is not in the clip, or NULL. */
static const void *add(Paste *paste, const Record *placed, const Sector *home) {
    g_autofree char *stem = stem_of(placed->id);
    /* So that the next paste finds the asset there. */
    bool keeps_id =
        table_schemas[placed->table].is_asset && !map_get(paste->map, placed->table, placed->id);
    char *id = keeps_id ? g_strdup(placed->id) : draft_new_id(paste->draft, placed->table, stem);
    g_hash_table_insert(paste->ids[placed->table], g_strdup(placed->id), id);
    Record *copy = record_copy(placed, id);
    copy->line = 0;
    record_visit_references(copy, follow_first, paste);
    if (home)
        record_set_sector(copy, home->record.id);
    draft_put(paste->draft, copy);
    g_ptr_array_add(paste->records, copy);
    return map_get(paste->map, copy->table, id);
}

/* The references of one added record that are still to be settled. */
typedef struct LooseReferences {
    const Paste *paste;
    bool has_any;
    GPtrArray *missing; /* blank records, for the table and id of each target that is nowhere */
} LooseReferences;

static void note_loose(const Field *field, char **id, void *data) {
    LooseReferences *loose = data;
    loose->has_any |=
        !is_added_first(field->target) ||
        (field->on_delete != ON_DELETE_KEEP && !map_get(loose->paste->map, field->target, *id));
}

static void follow_rest(const Field *field, char **id, void *data) {
    const LooseReferences *loose = data;
    if (!is_added_first(field->target))
        follow(loose->paste, field, id);
    if (field->on_delete != ON_DELETE_KEEP && !map_get(loose->paste->map, field->target, *id))
        g_ptr_array_add(loose->missing, record_new(field->target, *id));
}

/* Once all are in, since references may run forwards or in circles. One to a record that is in
 * neither the clip nor the map is treated as if that record had been deleted. */
static void finish_references(Paste *paste) {
    g_autoptr(GPtrArray) missing = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    g_autoptr(GPtrArray) orphans = g_ptr_array_new();
    for (guint i = 0; i < paste->records->len; i++) {
        LooseReferences loose = {paste, false, missing};
        record_visit_references(paste->records->pdata[i], note_loose, &loose);
        if (!loose.has_any)
            continue;
        g_autoptr(Record) copy = record_copy(paste->records->pdata[i], NULL);
        record_visit_references(copy, follow_rest, &loose);
        for (guint j = 0; j < missing->len; j++) {
            const Record *target = missing->pdata[j];
            if (!schema_clear_references(schema_of_table(copy->table), copy, target->table,
                                         target->id))
                g_ptr_array_add(orphans, paste->records->pdata[i]);
        }
        g_ptr_array_set_size(missing, 0);
        draft_put(paste->draft, copy);
    }
    for (guint i = 0; i < orphans->len; i++)
        draft_remove_with_dependents(paste->draft, orphans->pdata[i]);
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
        if (placed->room)
            rename_room(paste, placed);
        const Sector *sector = add(paste, &placed->record, NULL);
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
    bool is_loose = !look_up(paste->ids[TABLE_SECTORS], record_sector(thing));
    const Sector *home = NULL;
    PlacementContext placing = paste->placing;
    if (is_loose) {
        Vec2 place = placement_point(placing.placement, thing_place(thing));
        home = thing_find_home(paste->map, paste->ground, place);
        if (!home || !outline_contains(&home->shape.outline, place)) {
            return error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                             _("Objects, lights and markers must be put inside a room."));
        }
        placing.placement.rise = shape_floor_height(&home->shape, place);
    }
    g_autoptr(Record) placed = place_record(&placing, thing);
    if (is_loose)
        thing_clamp_height(placed, home);
    if (thing->table == TABLE_OBJECTS)
        rename_group(paste, ((Object *)placed)->motion);
    const Record *added = add(paste, placed, home);
    if (is_loose)
        selection_add(paste->added, item_of_record(added->table, added->id));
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
        (portal->marker && !landing && !map_marker(paste->map, portal->marker)))
        return;
    g_autoptr(Portal) placed = place_portal(&paste->placing, portal, from, to);
    add(paste, &placed->record, NULL);
}

/* Records with no place. An asset that the map has already is shared. */
static void add_unplaced(Paste *paste, Table table) {
    g_autoptr(GPtrArray) records = map_list(paste->clip, table);
    for (guint i = 0; i < records->len; i++) {
        const Record *record = records->pdata[i];
        if (!table_schemas[table].is_asset ||
            !record_equal(record, map_get(paste->map, table, record->id)))
            add(paste, record, NULL);
    }
}

static bool add_all(Paste *paste, GError **error) {
    if (!edit_adopt_textures(paste->draft, paste->clip, paste->ids[TABLE_TEXTURES], error))
        return false;
    bool was_empty = map_count(paste->map, TABLE_SECTORS) == 0;
    add_sectors(paste);
    for (Table table = 0; table < TABLE_COUNT; table++) {
        if (!table_holds_things(table)) {
            if (table != TABLE_PORTALS && !is_added_first(table))
                add_unplaced(paste, table);
            continue;
        }
        g_autoptr(GPtrArray) things = map_list(paste->clip, table);
        for (guint i = 0; i < things->len; i++)
            if (!add_thing(paste, things->pdata[i], error))
                return false;
    }
    g_autoptr(GPtrArray) portals = map_list(paste->clip, TABLE_PORTALS);
    for (guint i = 0; i < portals->len; i++)
        add_portal(paste, portals->pdata[i]);
    finish_references(paste);
    bool is_in_place = rooms_lie_on_twins(paste->map, paste->added);
    g_autoptr(GList) ids = sector_table_ids(paste->sectors);
    for (const GList *id = ids; id; id = id->next) {
        const Sector *sector = map_sector(paste->map, id->data);
        if (!is_in_place)
            edit_link_to_neighbours(paste->draft, sector, paste->sectors);
        if (was_empty && sector->shape.outline.count > 0)
            edit_ensure_start(paste->draft, sector);
    }
    return true;
}

Selection *edit_paste(Draft *draft, const Map *clip, Placement placement, bool locks_textures,
                      const Sector *ground, GError **error) {
    g_autoptr(GHashTable) rooms = name_table_new();
    g_autoptr(GHashTable) groups = name_table_new();
    g_autoptr(GHashTable) sectors = sector_table_new();
    g_autoptr(Selection) added = selection_new();
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    Paste paste = {draft,
                   draft_map(draft),
                   clip,
                   ground,
                   {placement, locks_textures, clip},
                   .rooms = rooms,
                   .groups = groups,
                   .sectors = sectors,
                   .added = added,
                   .records = records};
    for (Table table = 0; table < TABLE_COUNT; table++)
        paste.ids[table] = name_table_new();
    bool is_done = add_all(&paste, error);
    for (Table table = 0; table < TABLE_COUNT; table++)
        g_hash_table_unref(paste.ids[table]);
    return is_done ? g_steal_pointer(&added) : NULL;
}
